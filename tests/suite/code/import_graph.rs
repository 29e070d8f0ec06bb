//! Which source file of a crate imports which, with re-exports followed to the file that defines the name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

/// A module's path from the crate's root, as in `["sim", "world"]`.
pub type Module = Vec<String>;
pub type Graph = BTreeMap<Module, BTreeSet<Module>>;

/// The names that one file brings in, and the paths that it uses.
#[derive(Default)]
struct Mentions {
    imported: BTreeMap<String, Vec<String>>,
    used: Vec<Vec<String>>,
}

impl Mentions {
    fn add_use(&mut self, tree: &syn::UseTree, prefix: &[String], is_private: bool) {
        let with = |ident: &syn::Ident| [prefix, &[ident.to_string()]].concat();
        let (name, path) = match tree {
            syn::UseTree::Path(step) => return self.add_use(&step.tree, &with(&step.ident), is_private),
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.add_use(item, prefix, is_private));
            }
            syn::UseTree::Name(leaf) => (leaf.ident.to_string(), with(&leaf.ident)),
            syn::UseTree::Rename(leaf) => (leaf.rename.to_string(), with(&leaf.ident)),
            syn::UseTree::Glob(_) => ("*".to_owned(), prefix.to_vec()),
        };
        // A re-export only passes a name on, so it counts where the name is used.
        if is_private {
            self.used.push(path.clone());
        }
        self.imported.insert(name, path);
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&item.tree, &[], matches!(item.vis, syn::Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    // The only inline modules are tests, and `pub(super)` imports nothing.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The module that defines what `path` names in `from`, unless another crate does.
fn resolve(files: &BTreeMap<Module, Mentions>, from: &Module, path: &[String]) -> Option<Module> {
    let mut module = from.clone();
    for (index, segment) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(segment)].concat();
        let is_last = index + 1 == path.len();
        let imported = files[&module].imported.get(segment).filter(|target| target[0] != *segment || is_last);
        match (segment.as_str(), imported) {
            ("crate", _) => module.clear(),
            ("super", _) => drop(module.pop()),
            ("self", _) => {}
            (_, Some(target)) if target.len() > 1 => {
                return resolve(files, &module, &[target, &path[index + 1..]].concat());
            }
            // A lone word is a variable, even if a module has its name.
            _ if files.contains_key(&child) && path.len() > 1 => module = child,
            _ => return (index > 0).then_some(module),
        }
    }
    Some(module)
}

/// `sources` are the crate's files, each with its path from the `src` folder.
pub fn import_graph<'a>(sources: impl IntoIterator<Item = (&'a Path, &'a str)>) -> Graph {
    let mut files = BTreeMap::new();
    for (path, source) in sources {
        let steps = path.with_extension("");
        let mut module: Module = steps.iter().map(|step| step.to_string_lossy().into_owned()).collect();
        module.pop_if(|last| last == "mod" || last == "lib");
        let mut mentions = Mentions::default();
        mentions.visit_file(&syn::parse_file(source).unwrap());
        files.insert(module, mentions);
    }
    let imports_of = |(module, mentions): (&Module, &Mentions)| {
        let imports = mentions.used.iter().filter_map(|path| resolve(&files, module, path));
        (module.clone(), imports.filter(|import| import != module).collect())
    };
    files.iter().map(imports_of).collect()
}

/// Each import that lies on a circle, as in `sim::world -> sim::player`.
pub fn circular_imports(graph: &Graph) -> Vec<String> {
    let leads_to = |start: &Module, goal: &Module| {
        let (mut waiting, mut seen) = (vec![start], BTreeSet::new());
        while let Some(module) = waiting.pop() {
            waiting.extend(graph[module].iter().filter(|&next| seen.insert(next)));
        }
        seen.contains(goal)
    };
    let imports = graph.iter().flat_map(|(from, imports)| imports.iter().map(move |to| (from, to)));
    let circular = imports.filter(|(from, to)| leads_to(to, from));
    circular.map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::"))).collect()
}
