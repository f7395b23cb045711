//! The addresses that may be fetched.

use serde::{Deserialize, Serialize};
use url::form_urlencoded;

/// An http or https address with no name or password in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Address {
    href: String,
    host: String,
}

/// An address as a URL parser took it apart. Each front end uses the parser that will fetch it, so
/// that the host which it names is the one that it contacts.
pub(crate) struct AddressParts {
    pub href: String,
    /// Without its colon.
    pub scheme: String,
    /// With its port, unless that is the usual one.
    pub host: String,
    pub has_credentials: bool,
}

/// Why an address is not fetched.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum AddressError {
    #[error(
        "“{0}” is not a web address. Only those that begin with http:// or https:// are fetched."
    )]
    NotWeb(String),
    #[error("The address of {0} holds a name or a password, and Tidings sends no credentials.")]
    Credentials(String),
}

impl Address {
    /// Checks what was `typed`, given its parts if it could be parsed.
    pub fn new(typed: &str, parts: Option<AddressParts>) -> Result<Self, AddressError> {
        match parts {
            Some(parts) if parts.has_credentials => Err(AddressError::Credentials(parts.host)),
            Some(parts) if matches!(parts.scheme.as_str(), "http" | "https") => Ok(Self {
                href: parts.href.split('#').next().unwrap_or_default().to_owned(),
                host: parts.host,
            }),
            _ => Err(AddressError::NotWeb(typed.to_owned())),
        }
    }

    pub fn href(&self) -> &str {
        &self.href
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    /// Its host and path, to name it in a message. The query is left out, as it may hold a key.
    pub fn name(&self) -> &str {
        let rest = self.href.split_once("://").map_or("", |(_, rest)| rest);
        let name = rest.split('?').next().unwrap_or_default();
        name.trim_end_matches('/')
    }

    /// Whether browsers keep an HTTPS page from fetching it: plain http, to another machine.
    pub fn is_insecure(&self) -> bool {
        let name = self.host.split(':').next().unwrap_or_default();
        let is_local = name.rsplit('.').next() == Some("localhost")
            || name
                .parse()
                .is_ok_and(|ip: std::net::Ipv4Addr| ip.is_loopback())
            || self.host.starts_with("[::1]");
        self.href.starts_with("http:") && !is_local
    }

    /// The same address with more steps in its path, and no query.
    pub(super) fn under(&self, steps: &[&str]) -> Self {
        let mut href = self
            .href
            .split('?')
            .next()
            .unwrap_or_default()
            .trim_end_matches('/')
            .to_owned();
        for step in steps {
            href.push('/');
            href.extend(form_urlencoded::byte_serialize(step.as_bytes()));
        }
        Self {
            href,
            host: self.host.clone(),
        }
    }

    /// The same address with more parameters.
    pub(super) fn with(&self, parameters: &[(&str, &str)]) -> Self {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let query = query.extend_pairs(parameters).finish();
        let joint = if self.href.contains('?') { '&' } else { '?' };
        Self {
            href: format!("{}{joint}{}", self.href, query.replace('+', "%20")),
            host: self.host.clone(),
        }
    }
}

#[cfg(any(feature = "cli", test))]
impl std::str::FromStr for Address {
    type Err = AddressError;

    fn from_str(typed: &str) -> Result<Self, AddressError> {
        let parts = url::Url::parse(typed).ok().map(|url| AddressParts {
            scheme: url.scheme().to_owned(),
            host: url[url::Position::BeforeHost..url::Position::AfterPort].to_owned(),
            has_credentials: !url.username().is_empty() || url.password().is_some(),
            href: url.into(),
        });
        Self::new(typed, parts)
    }
}
