//! Named inputs of a learned model.

#[derive(Clone, Copy)]
pub(crate) struct Signal {
    pub key: &'static str,
    pub label: &'static str,
    pub about: &'static str,
}

/// Makes a table, and a struct with a field for each of its keys. Signals that a user may be shown
/// have a label and an explanation.
macro_rules! signals {
    ($(#[$doc:meta])* $name:ident, $table:ident; $($key:ident),+ $(,)?) => {
        signals! { $(#[$doc])* $name, $table; $($key: "", "";)* }
    };
    ($(#[$doc:meta])* $name:ident, $table:ident; $($key:ident: $label:literal, $about:literal;)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub(crate) struct $name { $(pub $key: f32,)* }

        pub(crate) const $table: [$crate::features::Signal; [$($label),*].len()] =
            [$($crate::features::Signal { key: stringify!($key), label: $label, about: $about }),*];

        impl From<$name> for [f32; $table.len()] {
            #[inline]
            fn from(named: $name) -> Self { [$(named.$key),*] }
        }

        impl From<[f32; $table.len()]> for $name {
            fn from([$($key),*]: [f32; $table.len()]) -> Self { Self { $($key),* } }
        }
    };
}

pub(crate) use signals;
