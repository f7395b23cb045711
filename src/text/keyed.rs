//! Enums whose variants have one name each, in files and on the page alike.

/// Declares an enum that is serialised by its keys, with `ALL` and `key`.
macro_rules! keyed {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $key:literal),* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $name { $($(#[$note])* #[serde(rename = $key)] $variant),* }

        #[allow(dead_code, reason = "not every enum is both listed and named")]
        impl $name {
            pub const ALL: [Self; [$($key),*].len()] = [$(Self::$variant),*];

            pub fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),* }
            }
        }
    };
}

pub(crate) use keyed;
