// Keeps SQLite's file locks from being lost.
//
// A process loses all of its POSIX locks on a file when any part of it closes that file, and a file dialog
// does so just to tell the file's type. Another program would then take the workspace for unused and delete
// its journal. Locks that belong to an open file description have no such rule, and others respect them
// alike.
#pragma once

namespace flowsieve {

/// Call it before a database is opened. Calls after the first do nothing.
void makeSqliteLocksLast();

} // namespace flowsieve
