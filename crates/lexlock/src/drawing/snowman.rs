//! A snowman that melts.

const WIDTH: usize = 15;
const PER_SHEET: usize = 4;
const STAGES: usize = 7;

/// From a puddle to a whole snowman, side by side.
const SHEETS: [[&str; 7]; 2] = [
    [
        r"                                                            ",
        r"                                                            ",
        r"                                                  ___       ",
        r"                                   ___           (o o) .    ",
        r"                    ___         . (o o) .      . ( v )      ",
        r"       _|=|_       (o o)         (  v  )       (   :   )    ",
        r"~~o~v~o~~~~~~  ~~~~(_v_)~~~~  ~~~(_____)~~~  ~~(_______)~~  ",
    ],
    [
        r"                    ___            ___           _|=|_      ",
        r"     ___           (o o)          (o o)          (o o)      ",
        r"  . (o o)       \  ( v ) .     \  ( v )  /    \  ( v )  /   ",
        r"    ( v )  .     \(  :  )       \(  :  )/      \(  :  )/    ",
        r"  /(  :  )\       (  :  )\       (  :  )        (  :  )     ",
        r" /(   :   )\     (   :   )\     (   :   )      (   :   )    ",
        r" ~(_______)~    ~(_______)      (_______)      (_______)    ",
    ],
];

/// It is whole only until the first miss, and a puddle only when no life is left.
pub fn rows(left: usize, lives: usize) -> Vec<String> {
    let stage = if left >= lives {
        STAGES
    } else {
        (left * STAGES).div_ceil(lives).min(STAGES - 1)
    };
    let start = stage % PER_SHEET * WIDTH;
    let sheet = SHEETS[stage / PER_SHEET];
    sheet
        .map(|row| row[start..start + WIDTH].to_string())
        .into()
}
