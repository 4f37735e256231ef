//! The feature `serde`.

use std::fmt::Debug;
use std::ops::ControlFlow;

use fourfold::{Bounds, Chance, Detail, Estimate, Limits, Query, Record, Solver, boxes, connect4};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> String {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value, "{json}");
    json
}

#[test]
fn positions_records_and_results_come_back_the_same() {
    let record: Record<connect4::Position> = "4455667".parse().unwrap();
    assert_eq!(round_trip(&record), r#""4455667""#);
    round_trip(record.position());
    round_trip(&Solver::default().review(&record, &Limits::default(), |_| ControlFlow::Continue(())).unwrap());

    let record: Record<boxes::Position> = "7\n1 1 2 1".parse().unwrap();
    round_trip(&record);
    round_trip(record.position());
    let query = Query::default().with_detail(Detail::EveryMove).with_limits(Limits::default().with_nodes(20_000));
    let analysis = Solver::default().analyse(record.position(), &query).unwrap();
    assert!(analysis.estimate.is_some());
    round_trip(&analysis);
}

#[test]
fn an_impossible_value_is_refused() {
    fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
        serde_json::from_str::<T>(json).unwrap_err().to_string()
    }
    assert!(refusal::<connect4::Position>(r#""4444444""#).contains("column 4 is full"));
    assert!(refusal::<Bounds>(r#"{"lower":2,"upper":1}"#).contains("no score"));
    assert!(refusal::<Chance>("1.5").contains("from 0 to 1"));
    assert!(refusal::<Estimate<boxes::Line>>("[]").contains("at least one move"));
}
