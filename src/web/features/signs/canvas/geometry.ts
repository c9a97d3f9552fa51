import { MAX_REACH } from "#domain/signage/layers.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** In the card's pixels. It is turned clockwise about its centre, in degrees. */
export interface Box extends Point, Size {
  rotation: number;
}

/** Which sides a handle pulls: -1 is the left or top, 1 the right or bottom. */
export interface Handle {
  x: -1 | 0 | 1;
  y: -1 | 0 | 1;
}

/** Any smaller and it could not be found again. */
const LEAST_DRAGGED_SIDE = 4;
const SNAPPED_ANGLE = 45;
const ANGLE_PULL = 4;

// Adding 0 turns -0 into 0.
export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, Math.round(value))) + 0;

export const isCorner = ({ x, y }: Handle): boolean => x !== 0 && y !== 0;

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

function turn({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** In whole numbers, and within what a card can store. */
export function tidy({ x, y, width, height, rotation }: Box): Box {
  return {
    x: clamp(x, -MAX_REACH, MAX_REACH),
    y: clamp(y, -MAX_REACH, MAX_REACH),
    width: clamp(width, 1, MAX_REACH),
    height: clamp(height, 1, MAX_REACH),
    rotation: clamp(rotation - 360 * Math.ceil((rotation - 180) / 360), -180, 180),
  };
}

export function around(centre: Point, { width, height }: Size, rotation = 0): Box {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height, rotation };
}

export function holds(box: Box, point: Point): boolean {
  const centre = centreOf(box);
  const { x, y } = turn({ x: point.x - centre.x, y: point.y - centre.y }, -box.rotation);
  return Math.abs(x) <= box.width / 2 && Math.abs(y) <= box.height / 2;
}

/** The upright box that just holds a turned one. */
export function boundsOf(box: Box): Box {
  const across = turn({ x: box.width, y: 0 }, box.rotation);
  const down = turn({ x: 0, y: box.height }, box.rotation);
  return around(centreOf(box), {
    width: Math.abs(across.x) + Math.abs(down.x),
    height: Math.abs(across.y) + Math.abs(down.y),
  });
}

export function moved(box: Box, by: Point): Box {
  return tidy({ ...box, x: box.x + by.x, y: box.y + by.y });
}

/** The size that dragging a handle asks for. A box never turns inside out. */
export function pulledSize(box: Box, handle: Handle, by: Point, keepsRatio: boolean): Size {
  const along = turn(by, -box.rotation);
  const [width, height] = [box.width + handle.x * along.x, box.height + handle.y * along.y];
  const limited = (side: number, was: number): number =>
    Math.min(MAX_REACH, Math.max(Math.min(was, LEAST_DRAGGED_SIDE), side));
  if (!keepsRatio) return { width: limited(width, box.width), height: limited(height, box.height) };
  // The point on the diagonal that is nearest to the pointer.
  const wanted = (width * box.width + height * box.height) / (box.width ** 2 + box.height ** 2);
  const [short, long] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
  const scale = Math.min(MAX_REACH / long, limited(short * wanted, short) / short);
  return { width: box.width * scale, height: box.height * scale };
}

/** The box at another size, with the point opposite the handle where it was. */
export function resized(box: Box, handle: Handle, size: Size): Box {
  const [width, height] = [clamp(size.width, 1, MAX_REACH), clamp(size.height, 1, MAX_REACH)];
  const growth = { x: (handle.x * (width - box.width)) / 2, y: (handle.y * (height - box.height)) / 2 };
  const [centre, shift] = [centreOf(box), turn(growth, box.rotation)];
  return tidy(around({ x: centre.x + shift.x, y: centre.y + shift.y }, { width, height }, box.rotation));
}

/** Turned as far as the pointer has gone round its centre. */
export function rotated(box: Box, from: Point, to: Point, isSnapping: boolean): Box {
  const centre = centreOf(box);
  const bearing = ({ x, y }: Point): number => (Math.atan2(y - centre.y, x - centre.x) * 180) / Math.PI;
  const free = box.rotation + bearing(to) - bearing(from);
  const round = Math.round(free / SNAPPED_ANGLE) * SNAPPED_ANGLE;
  return tidy({ ...box, rotation: isSnapping && Math.abs(free - round) <= ANGLE_PULL ? round : free });
}

/** The largest size of this shape that fits the room. */
export function fitted(shape: Size, room: Size): Size {
  const scale = Math.min(room.width / shape.width, room.height / shape.height);
  return { width: shape.width * scale, height: shape.height * scale };
}
