// What the server sends. `../screen.rs` says what each field means.

/** The page only hands it back. */
export type Ask = unknown;
export type Answers = Record<string, string>;
/** Left, top, width and height. */
export type Area = [number, number, number, number];
export type Spot = [number, number];
export type Tap = (control: Control, answers?: Answers) => void;

export interface Screen {
  here: Ask;
  follows: Followed | null;
  is_unfinished: boolean;
  title: string;
  subtitle: string;
  banner: string | null;
  map: GameMap | null;
  slider: { value: number; max: number; ask: Ask } | null;
  news: string[];
  advice: List | null;
  heading: string;
  text: string[];
  picks: Control[];
  barred: string[];
  buttons: Control[];
  form: Form | null;
  lists: List[];
  sections: Section[];
  tools: Control[];
  rulebook_html: string | null;
  download: { name: string; base64: string } | null;
}

export interface Followed {
  game: number;
  stamp: string;
}

export interface Control {
  label: string;
  detail: string;
  chance: string | null;
  warning: string | null;
  is_main: boolean;
  ask: Ask;
}

export interface List {
  title: string;
  controls: Control[];
}

export interface Section {
  title: string;
  lines: string[];
  is_open: boolean;
}

export interface Form {
  fields: Field[];
  submit: Control;
}

export interface Field {
  name: string;
  label: string;
  value: string;
  options: [string, string][];
  max_length: number;
}

export interface GameMap {
  digest: string;
  png: string | null;
  alt: string;
  outlines: Outlines | null;
  places: Place[];
}

export interface Outlines {
  whole: Area;
  focus: Area;
  keep_clear: Area[];
  colour: string;
  piece: Area | null;
  marks: (Mark | null)[];
  reach: { outline: string; colour: string; meaning: string } | null;
}

export interface Mark {
  place: Spot;
  name_end: Spot | null;
  path: Spot[];
  facing: number | null;
  target: Spot | null;
}

export interface Place {
  name: string;
  area: Area;
  details: string[];
  pieces: Control[];
  picks: number[];
}
