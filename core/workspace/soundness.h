// The thorough look at a workspace that a program takes once, before it first uses the file.
#pragma once

#include <QString>

namespace flowsieve {

/// Throws, with the reason, if the file is not a workspace of a known version, is cut short or damaged, or
/// could make a reader compute or allocate without bound. It changes nothing. A missing or blank file passes.
void requireSoundWorkspace(const QString& path);

} // namespace flowsieve
