//! The guards of `serve`. The page itself is tested in a browser.

use crate::common::*;

const ENDLESS: &str = r#"{"text": "", "size": "10x10"}"#;

#[test]
fn only_the_servers_own_page_is_answered() {
    let (_server, port) = server();
    for (headers, code) in [
        ("Host: 127.0.0.1:PORT", 200),
        ("Host: localhost:PORT\r\nOrigin: http://localhost:PORT", 200),
        ("Host: example.com:PORT", 403),
        ("Host: localhost.example.com:PORT", 403),
        ("Host: localhost:PORT\r\nOrigin: http://example.com", 403),
        ("Host: localhost:PORT\r\nOrigin: http://localhost:1", 403),
        ("Host: localhost:PORT\r\nOrigin: null", 403),
    ] {
        assert_eq!(
            status(&mut post(port, "boxes/view", &headers.replace("PORT", &port.to_string()), ENDLESS)),
            code,
            "{headers}"
        );
    }
}

#[test]
fn a_long_body_and_a_port_in_use_are_refused() {
    let (_server, port) = server();
    assert_eq!(
        status(&mut post(port, "boxes/view", &format!("Host: localhost:{port}"), &" ".repeat((2 << 20) + 1))),
        413
    );
    let second = run(&format!("serve --port {port}"), "");
    assert!(second.code == 2 && second.err.contains("is in use"), "{second:?}");
}

#[test]
fn searches_are_limited_and_abandoned_ones_make_way() {
    let (_server, port) = server();
    let search = || post(port, "boxes/solve", &format!("Host: localhost:{port}"), ENDLESS);
    let mut running = [search(), search()];
    assert_eq!(running.each_mut().map(status), [200, 200]);

    // Fourteen may wait, so of fifteen one is turned away, and it is the first to hear.
    let (sender, answers) = std::sync::mpsc::channel();
    for mut response in std::iter::repeat_with(search).take(15) {
        let sender = sender.clone();
        std::thread::spawn(move || sender.send(status(&mut response)));
    }
    assert_eq!(answers.recv(), Ok(429));
    drop(running);
    assert_eq!(answers.iter().take(14).collect::<Vec<_>>(), [200; 14]);
}
