//! Prints TypeScript declarations of the page's requests and answers, for `npm run check`.

use std::collections::BTreeMap;

use fourfold_protocol::{Choice, Opened, Outlook, Puzzle, Request, Review, Solution, Step, View};
use ts_rs::{Config, TS, TypeVisitor};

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
        match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types have the same name"),
            None => T::visit_dependencies(self),
        }
    }
}

fn main() {
    let mut declarations = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    <(Request, View, Opened, Solution, Outlook, Review, Choice, Puzzle, Step)>::visit_generics(&mut declarations);
    println!("// `npm run types` generates this file from the crate `fourfold-protocol`.");
    declarations.by_name.values().for_each(|declaration| println!("\n{declaration}"));
}
