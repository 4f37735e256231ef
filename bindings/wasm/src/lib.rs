//! The `/api` routes of `fourfold serve` and the JavaScript package's calls, compiled to WebAssembly for a worker.

use std::ops::ControlFlow;

use fourfold::{Settings, boxes, connect4};
use fourfold_protocol::{Answer, KeptSolver, Request, commands};
use wasm_bindgen::prelude::wasm_bindgen;

/// The memory limit for each worker that searches. It is small enough for a phone.
const MEMORY_BYTES: usize = 96 << 20;
/// A worker cannot start threads of its own.
const THREADS: usize = 1;

#[wasm_bindgen]
extern "C" {
    /// The JavaScript object that receives a search's progress.
    pub type Listener;
    /// Whether the listener wants an update now. The search calls this about every 10 ms.
    #[wasm_bindgen(method, js_name = isDue)]
    fn is_due(this: &Listener) -> bool;
    /// Receives the search's update, if there is one. Returns false to stop the search.
    #[wasm_bindgen(method)]
    fn hear(this: &Listener, update: Option<String>) -> bool;
}

impl Listener {
    /// Passes on a search's `update` if one is due, and says whether the search should go on.
    fn report(&self, update: impl FnOnce() -> Option<String>) -> ControlFlow<()> {
        if !self.is_due() || self.hear(update()) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

#[wasm_bindgen]
pub struct Answerer {
    solver: KeptSolver,
}

impl Default for Answerer {
    fn default() -> Self {
        Self { solver: KeptSolver::new(Settings::default().with_memory_bytes(MEMORY_BYTES)) }
    }
}

#[wasm_bindgen]
impl Answerer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Loads the file of an opening book or of the network. Returns false if the file is damaged.
    #[wasm_bindgen(js_name = supplyBook)]
    pub fn supply_book(&mut self, file: Vec<u8>) -> bool {
        if boxes::supply_weights(&file) {
            return true;
        }
        // A solver only sees the books that were supplied before it was made.
        if boxes::supply_book(&file) {
            self.solver.forget("boxes");
            return true;
        }
        self.solver.forget("connect4");
        connect4::supply_book(file)
    }

    /// Checks one of the package's calls, and lists the files that it needs.
    pub fn prepare(&self, game: &str, call: &str) -> String {
        commands::prepare(game, call.as_bytes()).unwrap_or_else(|refusal| refusal.to_json())
    }

    /// Answers one of the package's calls.
    pub fn run(&mut self, game: &str, call: &str, listener: &Listener) -> String {
        let mut keep_going = || listener.report(|| None);
        commands::run(game, call.as_bytes(), &mut self.solver, &mut keep_going)
            .unwrap_or_else(|refusal| refusal.to_json())
    }

    /// Handles a request, and returns the last line of JSON that the route `/api/GAME/ACTION` would send.
    pub fn answer(&mut self, game: &str, action: &str, request: &str, listener: &Listener) -> String {
        let request = match Request::from_json(request.as_bytes()) {
            Ok(request) => request,
            Err(refusal) => return refusal.to_json(),
        };
        let answer = fourfold_protocol::ask(game, action, &request);
        // A request can be large, so it must not stay in memory during the search.
        drop(request);

        match answer {
            Err(refusal) => refusal.to_json(),
            Ok(Answer::Ready(json)) => json,
            Ok(Answer::Search(search)) => search.run(&mut self.solver, THREADS, &mut |update| listener.report(update)),
        }
    }
}
