// The manual page and the shells' completions, made from the options as they are declared.
#pragma once

#include <QString>

#include <CLI/App.hpp>

namespace flowsieve::cli {

QString manualPage(const CLI::App& program);
QString bashCompletion(const CLI::App& program);
QString zshCompletion(const CLI::App& program);

} // namespace flowsieve::cli
