//! The tests of the tools, as one program so that it is linked only once.

mod bundle;
mod changed_meanings;
mod checker;
mod checkout;
mod command;
mod conditions;
mod draw;
mod editions;
mod generate;
mod helpers;
mod new_problem;
mod reports;
mod review;
mod stress;
mod stress_commands;
mod stress_files;
mod test;
mod testkit;
mod tidy;
mod unit_tests;
