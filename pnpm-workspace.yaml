packages:
  - packages/*
  - worker
  - scripts
  - test

allowBuilds:
  esbuild: true
  workerd: true
