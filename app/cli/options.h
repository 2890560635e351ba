// CLI11's options and checks for Qt's types.
#pragma once

#include "core/base/enum_names.h"

#include <QStringList>

#include <CLI/App.hpp>

namespace flowsieve::cli {

CLI::Option* addOption(CLI::App& verb, const std::string& name, QString& value, const QString& help);

/// Takes every word that follows if it is positional, and otherwise one word each time that it is given.
CLI::Option* addOption(CLI::App& verb, const std::string& name, QStringList& values, const QString& help);

CLI::Option* addFlag(CLI::App& verb, const std::string& name, bool& value, const QString& help);

/// -o, for a verb that writes rows.
void addRowOutput(CLI::App& verb, QString& path);

/// Accepts these names alone.
template <typename Enum, std::size_t Count>
CLI::Validator oneOf(const EnumNames<Enum, Count>& names)
{
    return CLI::IsMember(std::vector<std::string>(names.names.begin(), names.names.end()));
}

/// Makes wrong usage of a value for which `parse` throws Error.
CLI::Validator readableBy(std::function<void(const QString&)> parse);

} // namespace flowsieve::cli
