packages:
  - packages/*
  - worker
  - test

allowBuilds:
  esbuild: true
  workerd: true
