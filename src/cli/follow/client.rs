//! The clock and the network.

use std::{io::Read, thread, time::Duration};

use jiff::Timestamp;
use ureq::{
    Agent, ResponseExt,
    tls::{RootCerts, TlsConfig},
};

use crate::{
    cli::output,
    follow::{
        Address, Harvest, Origin, Reading, Reply, Request, SIZE_LIMIT, Trouble,
        wikipedia::{self, Article, Lookup},
    },
    stream::{ReadOptions, Time},
};

const NAME: &str = concat!("Tidings/", env!("CARGO_PKG_VERSION"));

pub(super) fn now() -> Time {
    Time::from_millis(Timestamp::now().as_millisecond())
}

/// Makes requests within the limits of time and size. It keeps no cookies.
#[derive(Clone)]
pub(super) struct Client {
    agent: Agent,
    /// The User-Agent for Wikipedia, which alone is told the user's contact.
    signature: String,
    seconds: u32,
}

impl Client {
    pub fn new(seconds: u32, contact: Option<&str>) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(seconds.into())))
            .user_agent(format!("{NAME} (news follower)"))
            .tls_config(
                TlsConfig::builder()
                    .root_certs(RootCerts::PlatformVerifier)
                    .build(),
            )
            // A server closes an idle connection long before the next fetch.
            .max_idle_connections(0);
        Self {
            agent: config.build().new_agent(),
            signature: format!("{NAME} ({})", contact.unwrap_or("news follower")),
            seconds,
        }
    }

    pub fn harvest(
        &self,
        request: &Request,
        options: &ReadOptions,
    ) -> Result<(Reply, Harvest), Trouble> {
        let mut headers = request.conditions();
        headers.extend(
            (request.origin == Origin::Wikipedia).then_some(("User-Agent", &*self.signature)),
        );
        let mut reply = self.get(&request.address, &headers)?;
        if !request.is_changed_in(&reply) {
            return Ok((reply, Harvest::default()));
        }
        let body = std::mem::take(&mut reply.body);
        let harvest = Reading::new(request, &reply, now()).harvest(body, options)?;
        Ok((reply, harvest))
    }

    /// The article that a search for `name` puts first.
    pub fn article(
        &self,
        api: &Address,
        name: &str,
        as_of: Option<Time>,
    ) -> anyhow::Result<Article> {
        let titles = self.consult(&wikipedia::search(api, name), |body| {
            Ok(wikipedia::titles(body)?)
        })?;
        let title = titles
            .first()
            .ok_or_else(|| wikipedia::Error::Missing(name.to_owned()))?;
        let mut lookup = Lookup::new(api.clone(), title, as_of);
        while let Some(call) = lookup.next_call() {
            match self.consult(&call, |body| lookup.take(body)) {
                Err(error @ wikipedia::Error::Ambiguous(_)) if titles.len() > 1 => {
                    anyhow::bail!(
                        "{error} Name one of these instead: {}.",
                        titles[1..].join("; ")
                    )
                }
                taken => taken?,
            }
        }
        Ok(lookup.finish())
    }

    /// Makes one call to Wikipedia, and again while it is busy.
    fn consult<T>(
        &self,
        call: &Address,
        mut read: impl FnMut(&[u8]) -> Result<T, wikipedia::Error>,
    ) -> Result<T, wikipedia::Error> {
        let mut tries = 0;
        loop {
            let reply = self.get(call, &[("User-Agent", &self.signature)]);
            let outcome = reply
                .map_err(Into::into)
                .and_then(|reply| read(&reply.body));
            tries += 1;
            let Some(seconds) = outcome.as_ref().err().and_then(|error| error.pause(tries)) else {
                return outcome;
            };
            output::note(format_args!(
                "Wikipedia is busy; trying again in {seconds} s. It allows more calls with --contact."
            ));
            thread::sleep(Duration::from_secs(seconds.into()));
        }
    }

    fn get(&self, address: &Address, headers: &[(&str, &str)]) -> Result<Reply, Trouble> {
        let mut request = self.agent.get(address.href());
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let mut response = request.call().map_err(|error| self.trouble(error))?;
        let mut body = Vec::new();
        let mut reader = response.body_mut().as_reader().take(SIZE_LIMIT as u64 + 1);
        (reader.read_to_end(&mut body)).map_err(|error| self.trouble(error.into()))?;
        if body.len() > SIZE_LIMIT {
            return Err(Trouble::TooLarge);
        }
        let header = |name: &str| Some(response.headers().get(name)?.to_str().ok()?.to_owned());
        let mut reply = Reply::new(response.status().as_u16(), header, body, now())?;
        reply.address = response.get_uri().to_string().parse().ok();
        Ok(reply)
    }

    fn trouble(&self, error: ureq::Error) -> Trouble {
        match error {
            ureq::Error::Timeout(_) => Trouble::TimedOut(self.seconds),
            ureq::Error::Io(error) => Trouble::Unreachable(error.to_string()),
            error => Trouble::Unreachable(error.to_string()),
        }
    }
}
