use std::any::Any;
use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use whydoku_grid::Grid;

/// Something worked out from a grid that several techniques need, such as its strong links.
pub(crate) trait Derived: Any {
    fn derive(view: &View<'_>) -> Self;
}

/// A grid, with whatever has been derived from it during the search for one step.
pub struct View<'a> {
    grid: &'a Grid,
    derived: RefCell<Vec<Rc<dyn Any>>>,
}

impl<'a> View<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, derived: RefCell::default() }
    }

    /// Derives a `T` the first time that it is asked for.
    pub(crate) fn cached<T: Derived>(&self) -> Rc<T> {
        let known = self.derived.borrow().iter().find(|any| any.is::<T>()).cloned();
        known.and_then(|any| any.downcast().ok()).unwrap_or_else(|| {
            let fresh = Rc::new(T::derive(self));
            self.derived.borrow_mut().push(fresh.clone());
            fresh
        })
    }
}

impl Deref for View<'_> {
    type Target = Grid;

    #[inline]
    fn deref(&self) -> &Grid {
        self.grid
    }
}
