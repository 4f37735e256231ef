//! The page's questions, answered in a worker as `fourfold serve` answers them under `/api`.

use std::any::Any;
use std::ops::ControlFlow;

use fourfold::{Game, Settings, Solver, boxes, connect4};
use fourfold_api::{Page, Refusal, Request, Search, SearchKind};
use fourfold_report::format::Format;
use fourfold_report::json::Failure;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

/// For each of the page's two searching workers. A phone can spare it.
const MEMORY_BYTES: usize = 96 << 20;

#[wasm_bindgen]
extern "C" {
    /// Whoever waits for a search.
    pub type Listener;
    /// Whether an update is due. Asked about every 10 ms.
    #[wasm_bindgen(method, js_name = isDue)]
    fn is_due(this: &Listener) -> bool;
    /// Takes the update, if the search has one, and says whether to go on.
    #[wasm_bindgen(method)]
    fn hear(this: &Listener, update: Option<String>) -> bool;
}

/// Keeps one game's solver from question to question.
#[wasm_bindgen]
#[derive(Default)]
pub struct Answerer {
    solver: Option<Box<dyn Any>>,
}

#[wasm_bindgen]
impl Answerer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes one of the opening books' files, unless it is damaged.
    #[wasm_bindgen(js_name = supplyBook)]
    pub fn supply_book(&mut self, file: Vec<u8>) -> bool {
        if boxes::supply_book(&file) {
            self.solver.take_if(|solver| solver.is::<Solver<boxes::Position>>());
            return true;
        }
        self.solver.take_if(|solver| solver.is::<Solver<connect4::Position>>());
        connect4::supply_book(file)
    }

    /// The last line of JSON that the route `/api/GAME/ACTION` would give.
    pub fn answer(&mut self, game: &str, action: &str, request: &str, listener: &Listener) -> String {
        let answer = serde_json::from_str(request).map_err(Refusal::new).and_then(|request| match game {
            connect4::Notation::GAME => self.answer_for::<connect4::Notation>(action, &request, listener),
            boxes::Notation::GAME => self.answer_for::<boxes::Notation>(action, &request, listener),
            _ => Err(Refusal::new("there is no such game")),
        });
        answer.unwrap_or_else(|error| json(&Failure { error }))
    }
}

impl Answerer {
    fn answer_for<N: Page>(&mut self, action: &str, request: &Request, listener: &Listener) -> Result<String, Refusal> {
        let kind = match action {
            "view" => return Ok(json(&fourfold_api::view::<N>(request)?)),
            "open" => return Ok(json(&fourfold_api::open::<N>(request)?)),
            "solve" => SearchKind::Solve,
            "review" => SearchKind::Review,
            "choose" => SearchKind::Choose,
            _ => return Err(Refusal::new("there is no such question")),
        };
        let last = Search::<N>::new(kind, request)?.run(self.solver(), 1, &mut |update| {
            let go_on = !listener.is_due() || listener.hear(update().as_ref().map(json));
            if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        Ok(json(&last))
    }

    fn solver<G: Game>(&mut self) -> &Solver<G> {
        self.solver.take_if(|solver| !solver.is::<Solver<G>>());
        let settings = Settings::default().with_memory_bytes(MEMORY_BYTES);
        let solver = self.solver.get_or_insert_with(|| Box::new(Solver::<G>::new(&settings)));
        solver.downcast_ref().expect("any other game's solver was dropped")
    }
}

fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("the page's answers have only text for keys")
}
