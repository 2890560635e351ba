// Where the window finds workspaces: those used lately, and those that the user has not named yet.
#pragma once

#include <QStringList>

namespace flowsieve {

inline constexpr QLatin1String workspaceSuffix("flowsieve");

/// A path in the user's data folder that no file has yet.
QString newUnnamedWorkspace();
bool isUnnamedWorkspace(const QString& path);

/// Those that still exist, the latest first. Unnamed ones are never forgotten: nothing else leads to them.
QStringList recentWorkspaces();
void rememberWorkspace(const QString& path);

/// The path of the workspace that was open last, if it had a name and is no longer there; else empty.
QString missingLastWorkspace();

/// Where the import dialog's choices are remembered.
QString choicesFolder();

} // namespace flowsieve
