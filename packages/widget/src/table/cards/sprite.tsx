import { type ComponentChildren, type Context, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "../layout/geometry.ts";
import type { Piece } from "./pieces.ts";

export interface Motion {
  /** Where each card was last drawn. A card that moves to another part of the tree glides on from there. */
  readonly places: Map<string, Place>;
  /** Times the normal duration. With 0 nothing glides. */
  readonly stretch: number;
  /** Whether cards that are new fly in, or are simply there. */
  readonly isAnimated: boolean;
}

export const MotionContext: Context<Motion> = createContext(null as unknown as Motion);

const GLIDE = 300;

const transformOf = ({ x, y, width, tilt }: Place, drawn = width) =>
  `translate(${x}px,${y}px) translate(-50%,-50%) rotate(${tilt}deg) scale(${width / drawn})`;

interface SpriteProps {
  readonly piece: Pick<Piece, "key" | "place" | "from" | "delay">;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** Puts a card in its place, gliding from wherever it was. */
export function Sprite({ piece: { key, place, from, delay = 0 }, class: kind, children }: SpriteProps): VNode {
  const { places, stretch, isAnimated } = useContext(MotionContext);
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(place);
  const transform = transformOf(place);

  useLayoutEffect(() => {
    const before = places.get(key);
    const start = before ?? (isAnimated ? from : undefined);
    places.set(key, place);
    latest.current = place;
    if (start && stretch > 0 && transformOf(start, place.width) !== transform) {
      const seen = { visibility: "visible", opacity: 1 };
      element.current?.animate(
        [
          { ...seen, opacity: before ? 1 : 0, transform: transformOf(start, place.width) },
          { ...seen, offset: 0.05 },
          { ...seen, offset: 0.8 },
          { transform },
        ],
        {
          duration: GLIDE * stretch,
          delay: before ? 0 : delay * stretch,
          easing: "cubic-bezier(.3,.6,.3,1)",
          fill: "backwards",
        },
      );
    }
  }, [key, transform, places]);

  // A card that leaves the table is forgotten, unless another sprite has taken it over by then.
  useLayoutEffect(
    () => () => queueMicrotask(() => places.get(key) === latest.current && places.delete(key)),
    [key, places],
  );

  return (
    <div class={`sprite ${kind}`} style={{ "--card-width": `${place.width}px`, transform }} ref={element}>
      {children}
    </div>
  );
}
