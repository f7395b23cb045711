//! An office's network: its own certificate authority, and a SOCKS proxy.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    thread,
};

use crate::common;

/// Answers one request for a feed.
fn answer(mut connection: impl Read + Write) -> std::io::Result<()> {
    let mut lines = BufReader::new(&mut connection)
        .lines()
        .map_while(Result::ok);
    lines.find(String::is_empty);
    let body = "time,title\n2021-03-02T08:00Z,Dam gives way\n";
    write!(
        connection,
        "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )?;
    connection.flush()
}

/// The port of a server that treats each connection so.
fn listen(serve: impl Fn(TcpStream) -> std::io::Result<()> + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
    let port = listener.local_addr().expect("an address").port();
    thread::spawn(move || {
        listener
            .incoming()
            .flatten()
            .for_each(|connection| drop(serve(connection)))
    });
    port
}

fn follows(address: &str, setting: (&str, &str)) -> bool {
    let mut command = common::tidings();
    command
        .args(["follow", "--once", address])
        .env_clear()
        .env(setting.0, setting.1);
    command.output().expect("the program runs").status.success()
}

#[test]
#[cfg(target_os = "linux")]
#[allow(
    deprecated,
    reason = "the client is built with this provider, and a test needs no other"
)]
fn a_certificate_is_trusted_if_the_machine_trusts_it() {
    let [own, other] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap());
    let key = own.signing_key.serialize_der().try_into().unwrap();
    let config = rustls::ServerConfig::builder_with_provider(
        rustls::crypto::aws_lc_rs::default_provider().into(),
    );
    let config = config
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth();
    let config = std::sync::Arc::new(
        config
            .with_single_cert(vec![own.cert.der().clone()], key)
            .unwrap(),
    );
    let port = listen(move |socket| {
        let secured = rustls::ServerConnection::new(config.clone()).unwrap();
        answer(rustls::StreamOwned::new(secured, socket))
    });
    let roots = common::folder(&[("own", &own.cert.pem()), ("other", &other.cert.pem())]);
    let trusted = ["own", "other"].map(|name| {
        let path = roots.path().join(name);
        follows(
            &format!("https://127.0.0.1:{port}/"),
            ("SSL_CERT_FILE", path.to_str().unwrap()),
        )
    });
    assert_eq!(trusted, [true, false]);
}

#[test]
fn a_feed_is_fetched_through_a_socks_proxy() {
    let hanging_up = listen(|_| Ok(()));
    let proxy = listen(|mut client| {
        let mut greeting = [0; 2];
        client.read_exact(&mut greeting)?;
        client.read_exact(&mut vec![0; greeting[1].into()])?;
        client.write_all(&[5, 0])?;
        client.read_exact(&mut [0; 10])?;
        client.write_all(&[5, 0, 0, 1, 127, 0, 0, 1, 0, 0])?;
        answer(client)
    });
    let setting = ("ALL_PROXY", &*format!("socks5://127.0.0.1:{proxy}"));
    assert!(follows(&format!("http://127.0.0.1:{hanging_up}/"), setting));
}
