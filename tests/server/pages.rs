//! The pages' routes and headers, and the site's files. What the pages show is tested in a browser.

use crate::support::*;
use serde_json::json;

#[test]
fn every_page_is_private_compressed_and_under_the_policy() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let paths = "/ /?dungeon=red-blue-green /?dungeon=%ff /rules /adventure /learn /open /dungeon /dungeon?dungeon=red /g/ID \
                 /g/ID?fbclid=x /g/ID/replay?step=3 /g/ID/replay?step=99999 /g/ID/replay?step=x /puzzle/2024-02-29 /puzzle/easy-7";
    for path in paths.split(' ').map(|path| path.replace("ID", &id)) {
        let page = pink.with("accept-encoding", "gzip").get(&path);
        assert_eq!((page.status, page.header("content-encoding")), (200, "gzip"), "{path}");
        assert_eq!(page.header("cache-control"), "private, no-store");
        assert!(page.header("content-security-policy").contains("script-src 'self' 'wasm-unsafe-eval';"));
        assert_eq!((page.header("referrer-policy"), page.header("x-content-type-options")), ("same-origin", "nosniff"));
    }
    for path in
        ["/nowhere", "/puzzle/2023-02-29", "/puzzle/1969-12-31", "/puzzle/easy-x", "/puzzle/999999-01-01", "/g/x"]
    {
        let page = pink.get(path);
        assert_eq!((page.status, page.header("content-type")), (404, "text/html; charset=utf-8"), "{path}");
    }
}

#[test]
fn a_link_works_whatever_a_chat_app_has_added_and_one_that_was_cut_says_so() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let paths =
        ["/", "/rules", "/adventure", "/open", "/learn?lesson=4", "/puzzle/2024-02-29", "/g/ID", "/g/ID/replay?step=3"];
    let dungeons = ["/?dungeon=red-blue-green", "/dungeon?dungeon=red-blue-green"];
    for path in paths.iter().chain(&dungeons).map(|path| path.replace("ID", &id)) {
        let added = [".", "),", "!", "%20", "%C2%A0%C2%BB", "%E2%80%8B", "?fbclid=x"].map(|end| format!("{path}{end}"));
        for handed_on in added.into_iter().chain([path.clone(), path.to_uppercase()]) {
            let page = pink.get(&handed_on);
            let preview = format!("\"{}{path}\"", server.url);
            assert!(page.status == 200 && page.text.contains("og:url") && page.text.contains(&preview), "{handed_on}");
        }
    }
    assert_eq!(pink.get(&format!("/g/{id}Come")).status, 200);
    for (cut, status) in
        [(format!("/g/{:.15}", id), 404), (format!("/g/{id}/rep"), 404), ("/?dungeon=red-blue-gre".into(), 200)]
    {
        let page = pink.get(&cut);
        let shown = page.text.split("id=\"texts\"").next().unwrap();
        assert!(page.status == status && shown.contains("cut short"), "{cut}");
    }
}

#[test]
fn a_puzzle_has_a_link_of_its_own() {
    let server = Server::start(&[]);
    for (path, start) in [("/puzzle", "/puzzle/2"), ("/puzzle/medium", "/puzzle/medium-")] {
        let redirect = server.browser().get(path);
        assert!(redirect.status == 303 && redirect.header("location").starts_with(start));
        assert_eq!(server.browser().get(redirect.header("location")).status, 200);
    }
}

#[test]
fn fetching_a_link_changes_nothing() {
    let server = Server::start(&[]);
    let host = server.browser();
    let game = host.create(&["here", "invite"]);
    for page in ["", "/replay", "/record", "/qr"] {
        assert_eq!(server.browser().get(&format!("/g/{}{page}", id(&game))).status, 200);
    }
    server.browser().get(&format!("/api/join?id={}&team=brown", id(&game))).refused(404, "no_such_page");
    let after = host.game(id(&game));
    assert_eq!((version(&after), &after["seats"]), (1, &game["seats"]));
}

#[test]
fn a_record_is_a_download() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let record = pink.get(&format!("/g/{id}/record"));
    assert_eq!(record.header("content-type"), "text/plain; charset=utf-8");
    assert!(record.header("content-disposition").ends_with(".fairy\""));
    assert_eq!(pink.record(&id), OPENING.parse().unwrap());
    let download = pink.get(&format!("/g/{id}/record?download"));
    assert_eq!((download.header("content-type"), &download.text), ("application/octet-stream", &record.text));
}

#[test]
fn links_name_the_address_that_other_devices_use() {
    let link = |server: &Server, host: &str| {
        let browser = server.browser().with("host", host).with("x-forwarded-proto", "https");
        let game = browser.create(&["here", "invite"]);
        let link = browser.call("seat-link", json!({"id": id(&game)})).ok();
        let site = link["link"].as_str().unwrap().split("/g/").next().unwrap().to_owned();
        (browser.get(&format!("/g/{}", id(&game))).text.contains(&format!("\"site\":\"{site}\"")), site)
    };
    let plain = Server::start(&[]);
    assert_eq!(link(&plain, "192.168.1.20:3000"), (true, "http://192.168.1.20:3000".into()));
    for host in ["localhost:3000", "127.0.0.1:3000", "[::1]:3000"] {
        assert_eq!(link(&plain, host), (false, format!("http://{host}")));
    }
    assert_eq!(link(&Server::start(&["--trust-proxy"]), "play.example.org"), (true, "https://play.example.org".into()));
    let public = Server::start(&["--public-url", "https://Play.example.org:443"]);
    assert_eq!(link(&public, "localhost"), (true, "https://play.example.org".into()));
}

#[test]
fn nothing_but_the_sites_files_is_served_as_a_file() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let release = pink.socket(&id).next("hello")["release"].as_str().unwrap().to_owned();
    for file in ["none.js", "pkg", "../../Cargo.toml", "..%2F..%2FCargo.toml"] {
        let reply = pink.get(&format!("/site/{release}/{file}"));
        assert_eq!((reply.status, reply.header("cache-control")), (404, "private, no-store"), "{file}");
    }
}

/// Needs the release build of the site, which `scripts/test` makes first.
#[test]
#[cfg(not(debug_assertions))]
fn the_sites_files_are_inside_the_program_packed_and_kept_for_ever() {
    let server = Server::start(&[]);
    let TableOfTwo { id, pink, .. } = TableOfTwo::at(&server);
    let release = pink.socket(&id).next("hello")["release"].as_str().unwrap().to_owned();
    for (accepted, sent) in [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", "")] {
        let wasm = pink.with("accept-encoding", accepted).get(&format!("/site/{release}/pkg/fairy-race.wasm"));
        assert_eq!((wasm.header("content-type"), wasm.header("content-encoding")), ("application/wasm", sent));
        assert!(wasm.header("cache-control").contains("immutable"));
    }
    assert_eq!(pink.get("/site/earlier/pkg/fairy-race.wasm").status, 404);
    for path in ["/favicon.ico", "/icon.svg", "/icon-192.png", "/icon-512.png", "/manifest.webmanifest", "/sw.js"] {
        assert_eq!(pink.get(path).status, 200, "{path}");
    }
}

#[test]
fn the_page_for_parents_tells_this_servers_own_settings() {
    let page = |flags: &[&str]| Server::start(flags).browser().get("/privacy").text;
    let usual = page(&[]);
    let strict = page(&["--retention-days", "30", "--push-services", "off", "--public-url", "https://play.test"]);
    let differences = [
        ("until someone erases it", "30 days after it last changed"),
        ("If notifications are turned on", "this server sends none"),
        ("is not encrypted (http)", "is encrypted (https)"),
    ];
    for (by_default, when_set) in differences {
        assert_eq!(
            [by_default, when_set].map(|text| [usual.contains(text), strict.contains(text)]),
            [[true, false], [false, true]]
        );
    }
}
