//! Prints TypeScript declarations of the page's requests and answers, for `npm run check`. Given the name of a game,
//! it prints those of the JavaScript package's results for that game.

use std::collections::BTreeMap;

use fourfold_protocol::commands::Chosen;
use fourfold_protocol::{Choice, Opened, Outlook, Puzzle, Request, Review, Solution, Step, View};
use fourfold_render::show::ShownJson;
use fourfold_tasks::cheat::CheatJson;
use fourfold_tasks::replay::ReplayJson;
use ts_rs::{Config, TS, TypeVisitor};

const CONNECT4: &str = r#"/** A column. The leftmost is 1, or 0 with `zeroBased`. */
export type Move = number;

export type Player = "red" | "blue";"#;

const BOXES: &str = r#"/** A line's two dots, as x1, y1, x2 and y2. The top left dot is 1, 1, or 0, 0 with `zeroBased`. */
export type Move = [number, number, number, number];

export type Player = "A" | "B";"#;

/// Collects the declarations of some types, and of all the types that they contain.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, strings and containers have no declaration of their own.
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
        let declaration = declaration.replace("| null | null", "| null");
        match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types have the same name"),
            None => T::visit_dependencies(self),
        }
    }
}

impl Declarations {
    /// Adds one game's results. `Task` is the answer of its contest task, and `own` declares its moves and players.
    fn add_results<Task: TS + 'static>(&mut self, own: &str) {
        fourfold_coach::json::Schemas::visit_generics(self);
        <(Chosen, ShownJson, Task)>::visit_generics(self);
        self.by_name.insert("Move".to_owned(), own.to_owned());
    }
}

fn main() {
    let mut declarations = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    match std::env::args().nth(1).as_deref() {
        None => <(Request, View, Opened, Solution, Outlook, Review, Choice, Puzzle, Step)>::visit_generics(
            &mut declarations,
        ),
        Some("connect4") => declarations.add_results::<CheatJson>(CONNECT4),
        Some(_) => declarations.add_results::<ReplayJson>(BOXES),
    }
    println!("// This file is generated from the crate `fourfold-protocol`.");
    declarations.by_name.values().for_each(|declaration| println!("\n{declaration}"));
}
