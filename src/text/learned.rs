//! Files of learned weights.

/// The text of a file of weights beside the caller. While weights are being trained, a file of
/// that name in the folder `TIDINGS_WEIGHTS` takes its place.
macro_rules! learned {
    ($name:literal) => {{
        let built_in = std::borrow::Cow::Borrowed(include_str!($name));
        #[cfg(feature = "lessons")]
        let built_in = std::env::var_os("TIDINGS_WEIGHTS")
            .and_then(|folder| {
                let name = std::path::Path::new($name).file_name()?;
                std::fs::read_to_string(std::path::Path::new(&folder).join(name)).ok()
            })
            .map_or(built_in, std::borrow::Cow::Owned);
        built_in
    }};
}

pub(crate) use learned;
