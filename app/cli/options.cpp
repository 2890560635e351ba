#include "app/cli/options.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <algorithm>

namespace flowsieve::cli {

CLI::Option* addOption(CLI::App& verb, const std::string& name, QString& value, const QString& help)
{
    const auto store = [&value](const std::string& text) { value = QString::fromStdString(text); };
    return verb.add_option_function<std::string>(name, store, help.toStdString());
}

CLI::Option* addOption(CLI::App& verb, const std::string& name, QStringList& values, const QString& help)
{
    const auto store = [&values](const std::vector<std::string>& texts) {
        std::ranges::transform(texts, std::back_inserter(values), QString::fromStdString);
    };
    CLI::Option* option = verb.add_option_function<std::vector<std::string>>(name, store, help.toStdString());
    return option->allow_extra_args(option->get_positional());
}

CLI::Option* addFlag(CLI::App& verb, const std::string& name, bool& value, const QString& help)
{
    return verb.add_flag(name, value, help.toStdString());
}

void addRowOutput(CLI::App& verb, QString& path)
{
    addOption(
        verb, "-o,--output", path,
        Tr::tr("The file to write: CSV, or JSON Lines if it ends in .jsonl. Default: -, standard output."))
        ->type_name("FILE");
}

CLI::Validator readableBy(std::function<void(const QString&)> parse)
{
    const auto complaint = [parse = std::move(parse)](const std::string& text) {
        try {
            parse(QString::fromStdString(text));
            return std::string();
        } catch (const Error& mistake) {
            return std::string(mistake.what());
        }
    };
    return {complaint, ""};
}

} // namespace flowsieve::cli
