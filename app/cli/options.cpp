#include "app/cli/options.h"

#include "core/detect/registry.h"

#include <algorithm>

namespace flowsieve::cli {

namespace {

QString helpFor(const Parameter& parameter)
{
    return Tr::tr("%1 Default: %2.").arg(parameter.translatedHelp(), parameter.text(parameter.initial));
}

std::string typeOf(const Parameter& parameter)
{
    if (parameter.kind == Parameter::Choice)
        return CLI::detail::join(parameter.choices, "|");
    return parameter.kind == Parameter::Whole ? "N" : "X";
}

} // namespace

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

void InputOptions::addTo(CLI::App& verb)
{
    addOption(verb, "FILE", m_files, Tr::tr("Flow logs that make up one data set; - is standard input."))
        ->required()
        ->type_name("");
    addOption(verb, "--workspace", m_context.workspace, Tr::tr("Also keep the work in this workspace."))
        ->type_name("FILE");
    verb.add_option("--threads", m_context.threads,
                    Tr::tr("Default: every core. Results do not depend on it.").toStdString())
        ->check(CLI::Range(0, 1024).description(""))
        ->type_name("N");
    addFlag(verb, "--json", m_json, Tr::tr("Print the result as JSON."));
}

Source InputOptions::source() const
{
    return {.paths = m_files, .threads = m_context.threads};
}

Dataset InputOptions::read(const Source& source, Terminal& terminal)
{
    Task task = terminal.newTask();
    Dataset dataset = Dataset::read(source, task);
    terminal.tellNotes(dataset.summary.notes());
    return dataset;
}

void SettingsOptions::addTo(CLI::App& verb, Splitting splitting)
{
    const std::string group = Tr::tr("Settings").toStdString();
    QStringList names{"ocsvm-gmm"};
    for (const ScorerKind& kind : scorerKinds())
        names.append(QLatin1String(kind.name));

    addOption(verb, "--preset", m_preset, Tr::tr("paper: exactly the settings of Wang et al. (2023)."))
        ->check(CLI::IsMember({"paper"}).description(""))
        ->type_name("NAME")
        ->group(group);
    addOption(verb, "--detectors,--detector", m_detectors,
              Tr::tr("%1. Add @raw or @latent to choose the features, and @unlabelled to train on all rows. "
                     "Join two as in gmm-or-ae or gmm-and-ae.")
                  .arg(names.join(u", ")))
        ->delimiter(',')
        ->type_name("NAME,...")
        ->group(group);
    addOption(verb, "--layers", m_layers,
              Tr::tr("The encoder's widths, such as 210-140-70. Default: suggested from the inputs."))
        ->type_name("W-W-W")
        ->group(group);
    for (const Parameter* parameter : allParameters()) {
        if (splitting == WithSplit || std::ranges::count(splitParameters(), parameter) == 0) {
            addOption(verb, std::string("--") + parameter->key, m_values[parameter], helpFor(*parameter))
                ->type_name(typeOf(*parameter))
                ->group(group);
        }
    }
}

Settings SettingsOptions::preset() const
{
    return m_preset == u"paper" ? Settings::paper() : Settings();
}

Settings SettingsOptions::appliedTo(Settings settings) const
{
    if (!m_detectors.isEmpty())
        settings.detectors = Settings::parseDetectors(m_detectors);
    if (!m_layers.isEmpty())
        settings.layers = LayerWidths::parse(m_layers);
    for (const auto& [parameter, text] : m_values) {
        if (!text.isNull())
            settings.values.set(*parameter, parameter->parse(text));
    }
    return settings;
}

} // namespace flowsieve::cli
