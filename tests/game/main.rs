//! The rules, the record and `fairy-race replay`, in one binary so that they link once.

mod properties;
mod reader;
mod records;
mod replay;
mod rules;
mod scene;
