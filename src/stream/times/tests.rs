use super::*;

fn read(text: &str) -> Option<String> {
    parse_time(text).map(|time| time.to_string())
}

#[test]
fn every_spelling_of_one_moment_reads_the_same() {
    for text in [
        "2031-01-14T03:05:00Z",
        "2031-01-13T22:05:00-05:00",
        "2031-01-14 03:05:00",
        "2031-01-14 03:05",
        "2031-01-14T04:05:00+0100",
        "2031-01-14 03:05:00 UTC",
        "2031-01-14 04:05:00 +01:00",
        "2031/1/14 3:05",
        "2031.01.14 03:05",
        "2031-01-14T03:05:00.000000Z",
        "Tue, 14 Jan 2031 03:05:00 GMT",
        "Mon, 13 Jan 2031 22:05:00 EST",
        "13 Jan 31 19:05 PST",
        "Tue, 14 Jan 2031 04:05:00 +0100 (CET)",
        "Fri, 14 Jan 2031 03:05:00 -0000",
        "Tue, Jan 14 2031 03:05:00 +0000",
        "Tue Jan 14 03:05:00 +0000 2031",
        "Mon Jan 13 2031 22:05:00 GMT-0500 (Eastern Standard Time)",
        "January 14, 2031 03:05 AM",
        "Monday, January 13th, 2031 at 10:05 p.m. EST",
        "14-Jan-2031 3:05am",
        "14.01.2031 03:05",
        "1/14/2031 3:05:00\u{202f}AM",
        "14/01/31 03:05",
        "Tue, 01/14/2031 - 03:05",
        "1926126300",
        "1926126300.0",
        "1926126300000",
        "1926126300000000",
        "20310114T030500Z",
        "20310114030500",
        "203101140305",
        "47862.128472222",
        "47862,128472222",
    ] {
        assert_eq!(
            read(text).as_deref(),
            Some("2031-01-14T03:05:00Z"),
            "{text}"
        );
    }
}

#[test]
fn a_date_alone_is_its_midnight() {
    for text in [
        "2031-01-14",
        "20310114",
        "14 January 2031",
        "Jan. 14, 2031",
        "14.01.2031",
        "47862",
        "Jan 14, 2031 12:00 AM",
        "Jan 14 2031 12 am",
    ] {
        assert_eq!(
            read(text).as_deref(),
            Some("2031-01-14T00:00:00Z"),
            "{text}"
        );
    }
}

#[test]
fn what_is_not_surely_a_time_is_refused() {
    for text in [
        "",
        "yesterday",
        "2031",
        "7",
        "03:05",
        "2031-02-30",
        "31/31/2031",
        "03/04/2031",
        "Jan 14",
        "0001-01-01T00:00:00Z",
        "14 Jan 2031 08:35 IST",
        "2031-01-14 25:00",
        "1.93E+09",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn the_users_zone_applies_only_where_none_is_known() {
    let time = |zone, text| {
        Calendar::new(Some(zone))
            .unwrap()
            .time(text)
            .unwrap()
            .to_string()
    };
    assert_eq!(
        time("europe/berlin", "2031-01-14 04:05"),
        "2031-01-14T03:05:00Z"
    );
    assert_eq!(time("CET", "2031-07-14 05:05"), "2031-07-14T03:05:00Z");
    assert_eq!(
        time("-05:00", "2031-01-14T03:05:00Z"),
        "2031-01-14T03:05:00Z"
    );
    assert_eq!(
        time("Asia/Kolkata", "14 Jan 2031 08:35 IST"),
        "2031-01-14T03:05:00Z"
    );
}
