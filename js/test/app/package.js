// Lets the tests import the package by its name, as an app does.

export * from "loshu";
