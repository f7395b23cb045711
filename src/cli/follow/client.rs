//! The clock and the network.

use std::{io::Read, time::Duration};

use jiff::Timestamp;
use ureq::{Agent, ResponseExt};

use crate::{
    follow::{
        Address, Harvest, Reply, Request, SIZE_LIMIT, Trouble,
        wikipedia::{self, Article, Lookup},
    },
    stream::{ReadOptions, Time},
};

const USER_AGENT: &str = concat!("Tidings/", env!("CARGO_PKG_VERSION"), " (news follower)");

pub(super) fn now() -> Time {
    Time::from_millis(Timestamp::now().as_millisecond())
}

/// Makes requests within the limits of time and size. It keeps no cookies.
pub(super) struct Client {
    agent: Agent,
    seconds: u32,
}

impl Client {
    pub fn new(seconds: u32) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(seconds.into())))
            .user_agent(USER_AGENT)
            // A server closes an idle connection long before the next fetch.
            .max_idle_connections(0);
        Self {
            agent: config.build().new_agent(),
            seconds,
        }
    }

    pub fn harvest(
        &self,
        request: &Request,
        options: &ReadOptions,
    ) -> Result<(Reply, Harvest), Trouble> {
        let mut reply = self.get(&request.address, &request.conditions())?;
        if !request.is_changed_in(&reply) {
            return Ok((reply, Harvest::default()));
        }
        let body = std::mem::take(&mut reply.body);
        let harvest = Harvest::read(request.origin, request.address.name(), body, options)?;
        Ok((reply, harvest))
    }

    /// The article that a search for `name` puts first.
    pub fn article(
        &self,
        api: &Address,
        name: &str,
        as_of: Option<Time>,
    ) -> Result<Article, wikipedia::Error> {
        let titles = wikipedia::titles(&self.get(&wikipedia::search(api, name), &[])?.body)?;
        let title = titles
            .first()
            .ok_or_else(|| wikipedia::Error::Missing(name.to_owned()))?;
        let mut lookup = Lookup::new(api.clone(), title, as_of);
        while let Some(call) = lookup.next_call() {
            lookup.take(&self.get(&call, &[])?.body)?;
        }
        Ok(lookup.finish())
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
        reply.host = response.get_uri().authority().map(ToString::to_string);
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
