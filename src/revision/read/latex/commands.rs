//! What LaTeX's common commands and environments mean for the running text.

use super::names::WordSet;

pub(super) static MATHS: WordSet = WordSet::new(
    "equation align alignat flalign eqnarray gather multline displaymath math subequations dmath \
     ieeeeqnarray",
);

/// Environments that hold no running text.
pub(super) static LEFT_OUT: WordSet = WordSet::new(
    "figure table wrapfigure wraptable sidewaystable sidewaysfigure tabular tabularx longtable \
     algorithm algorithmic lstlisting minted verbatim python tikzpicture picture thebibliography \
     comment keywords keyword ccsxml filecontents",
);

pub(super) static REFERENCES: WordSet =
    WordSet::new("ref eqref cref autoref pageref vref nameref subref");

/// Commands whose one argument is not text.
static TAKES_ONE: WordSet = WordSet::new(
    "label author date affil affiliation institute address email thanks keywords pacs \
     usepackage documentclass bibliography bibliographystyle addbibresource includegraphics \
     vspace hspace index nocite pagestyle thispagestyle pagenumbering hypersetup graphicspath \
     color textcolor colorbox href phantom todo marginpar linespread stepcounter scalebox",
);

static TAKES_TWO: WordSet = WordSet::new(
    "setcounter addtocounter setlength addtolength addtocontents newtheorem numberwithin markboth \
     rule resizebox declaremathoperator",
);

/// Commands whose argument is text wherever they stand.
pub(super) static STYLES: WordSet = WordSet::new("emph underline mbox uline hl");

/// How many arguments after the command are not text.
pub(super) fn hidden_arguments(name: &str) -> usize {
    match name {
        "addcontentsline" | "newenvironment" | "renewenvironment" | "definecolor" => 3,
        _ if TAKES_TWO.has(name) => 2,
        // Authors' notes to each other: \fxnote, \abnote, \abwarning.
        _ if TAKES_ONE.has(name) || name.ends_with("note") || name.ends_with("warning") => 1,
        _ => 0,
    }
}

pub(super) fn heading_depth(name: &str) -> Option<u8> {
    [
        "part",
        "chapter",
        "section",
        "subsection",
        "subsubsection",
        "paragraph",
        "subparagraph",
    ]
    .into_iter()
    .zip(0..)
    .find_map(|(heading, depth)| (heading == name).then_some(depth))
}

/// The text that a command stands for.
pub(super) fn symbol(name: &str) -> Option<&str> {
    Some(match name {
        "%" | "&" | "$" | "#" | "_" | "{" | "}" => name,
        " " | "\n" | "," | ";" | ":" | "quad" | "qquad" | "newline" | "hfill" => " ",
        "ldots" | "dots" => "…",
        "LaTeX" | "TeX" => name,
        "eg" => "e.g.",
        "ie" => "i.e.",
        "etal" => "et al.",
        "S" => "§",
        "ss" => "ß",
        "o" => "ø",
        "l" => "ł",
        "i" => "i",
        "textendash" => "–",
        "textemdash" => "—",
        _ => return None,
    })
}

/// The combining mark that an accent command puts on the next letter.
pub(super) fn accent(name: &str) -> Option<char> {
    Some(match name {
        "`" => '\u{300}',
        "'" => '\u{301}',
        "^" => '\u{302}',
        "~" => '\u{303}',
        "\"" => '\u{308}',
        "H" => '\u{30b}',
        "v" => '\u{30c}',
        "c" => '\u{327}',
        _ => return None,
    })
}
