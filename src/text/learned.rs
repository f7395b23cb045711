//! Files of learned weights.

/// The bytes of a file of weights, as `built_in` has them. While weights are being trained, what
/// `prepare` makes of the file `name` in the folder `TIDINGS_WEIGHTS` takes their place.
macro_rules! learned {
    ($name:literal, $built_in:expr, $prepare:expr) => {{
        let built_in = std::borrow::Cow::<[u8]>::Borrowed(include_bytes!($built_in));
        #[cfg(feature = "lessons")]
        let built_in = std::env::var_os("TIDINGS_WEIGHTS")
            .and_then(|folder| {
                std::fs::read_to_string(std::path::Path::new(&folder).join($name)).ok()
            })
            .map_or(built_in, |file| std::borrow::Cow::Owned($prepare(&file)));
        built_in
    }};
}

pub(crate) use learned;
