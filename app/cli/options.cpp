#include "app/cli/options.h"

#include "core/base/number_text.h"
#include "core/detect/registry.h"
#include "core/filter/filter.h"
#include "core/operations/regimes.h"
#include "core/workspace/soundness.h"

#include <algorithm>

namespace flowsieve::cli {

namespace {

QString helpFor(const Parameter& parameter)
{
    if (Settings::automatic().leavesOpen(parameter)) {
        return Tr::tr("%1 Default: chosen by auto; %2 for other detectors.")
            .arg(parameter.translatedHelp(), parameter.text(parameter.initial));
    }
    if (&parameter == &parameter::percentile)
        return Tr::tr("%1 Another way to give --false-alarms; 90 in the paper.")
            .arg(parameter.translatedHelp());
    return Tr::tr("%1 Default: %2.").arg(parameter.translatedHelp(), parameter.text(parameter.initial));
}

template <typename Enum, std::size_t Count>
QString listOf(const EnumNames<Enum, Count>& names)
{
    return QString::fromStdString(CLI::detail::join(names.names, ", "));
}

template <typename Enum, std::size_t Count>
CLI::Validator oneOf(const EnumNames<Enum, Count>& names)
{
    return CLI::IsMember(std::vector<std::string>(names.names.begin(), names.names.end()));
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

void InputOptions::addTo(CLI::App& verb)
{
    addOption(verb, "FILE", m_files,
              Tr::tr("Logs, captures, archives or folders that make up one data set; - is standard input."))
        ->required()
        ->type_name("");
    addOption(verb, "--workspace", m_context.workspace, Tr::tr("Also keep the work in this workspace."))
        ->each([](const std::string& path) { requireSoundWorkspace(QString::fromStdString(path)); })
        ->type_name("FILE");
    verb.add_option("--threads", m_context.threads,
                    Tr::tr("Default: every core. Results do not depend on it.").toStdString())
        ->check(CLI::Range(0, 1024).description(""))
        ->type_name("N");
    addFlag(verb, "--json", m_json, Tr::tr("Print the result as JSON."));

    const auto addChoice = [&](const char* name, auto& value, const char* type, const QString& help) {
        return addOption(verb, name, value, help)->type_name(type)->group(Tr::tr("Reading").toStdString());
    };
    addChoice("--role", m_roles, "COLUMN=ROLE",
              Tr::tr("Give a column a role: %1.").arg(listOf(fileRoleNames)));
    addChoice("--label-column", m_choices.labelColumn, "COLUMN",
              Tr::tr("The column that says which rows are attacks."));
    addChoice("--benign", m_choices.benignValues, "VALUE,...", Tr::tr("Label values that are benign."))
        ->delimiter(',');
    addChoice("--attack", m_choices.attackValues, "VALUE,...", Tr::tr("Label values that are attacks."))
        ->delimiter(',');
    addChoice("--unlabelled", m_choices.unlabelledValues, "VALUE,...",
              Tr::tr("Label values that say nothing."))
        ->delimiter(',');
    addChoice("--date-order", m_dateOrder, "", Tr::tr("For dates such as 03/04/2018."))
        ->check(oneOf(dateOrderNames));
    addChoice("--decimal-mark", m_decimalMark, "", Tr::tr("For numbers such as 1,234."))
        ->check(oneOf(decimalMarkNames));
    addChoice("--choices", m_choicesFile, "FILE",
              Tr::tr("All of these, as saved from the window's import dialog."));
    addChoice("--attack-if", m_attackRules, "'[CLASS:] FILTER'",
              Tr::tr("Label the rows that match as attacks, as in 'Ping: protocol == icmp'. May be given "
                     "several times."));
    addCaptureOptionsTo(verb);
}

void InputOptions::addCaptureOptionsTo(CLI::App& verb)
{
    const std::string group = Tr::tr("Captures").toStdString();
    verb.add_flag_callback(
            "--packets", [this] { m_capture.rows = CaptureRows::Packets; },
            Tr::tr("One row for each packet, not for each flow.").toStdString())
        ->group(group);
    addOption(verb, "--labels", m_labelFiles,
              Tr::tr("Frame numbers and their labels. Default: NAME.labels.csv beside NAME.pcap."))
        ->type_name("FILE")
        ->group(group);
    const auto addTimeout = [&](const char* name, double& seconds, const QString& help) {
        verb.add_option(name, seconds, help.arg(seconds).toStdString())
            ->check([](const std::string& text) {
                const double given = parseNumber(text).value_or(0);
                return given >= CaptureOptions::shortestTimeout && given <= CaptureOptions::longestTimeout
                           ? std::string()
                           : Tr::tr("Expected a number of seconds, up to a week.").toStdString();
            })
            ->type_name("SECONDS")
            ->group(group);
    };
    addTimeout("--idle-timeout", m_capture.idleSeconds,
               Tr::tr("End a flow that is quiet for so long. Default: %1."));
    addTimeout("--active-timeout", m_capture.activeSeconds, Tr::tr("Split a flow at this age. Default: %1."));
    verb.add_option_function<std::vector<quint16>>(
            "--someip-ports",
            [this](const std::vector<quint16>& ports) {
                m_capture.someIpPorts = {ports.begin(), ports.end()};
            },
            Tr::tr("Take what uses these ports for SOME/IP, even if its header is not well formed.")
                .toStdString())
        ->allow_extra_args(false)
        ->delimiter(',')
        ->type_name("PORT,...")
        ->group(group);
}

void InputOptions::addCutTo(CLI::App& verb)
{
    addOption(verb, "--per-class", m_perClass,
              Tr::tr("Keep a random draw of at most N rows of each class, or of the classes named: "
                     "5000,Benign=20000."))
        ->delimiter(',')
        ->type_name("[CLASS=]N,...")
        ->group(Tr::tr("Reading").toStdString());
}

ImportChoices InputOptions::choices() const
{
    ImportChoices given = m_choices;
    given.dateOrder = dateOrderNames.parse(m_dateOrder);
    given.decimalMark = decimalMarkNames.parse(m_decimalMark);
    for (const QString& text : m_roles) {
        const std::optional<Role> role = fileRoleNames.parse(text.section(u'=', -1).trimmed());
        if (!role || !text.contains(u'='))
            throw CLI::ValidationError("--role", Tr::tr("Expected COLUMN=ROLE, where ROLE is one of %1.")
                                                     .arg(listOf(fileRoleNames))
                                                     .toStdString());
        given.roles.insert(text.section(u'=', 0, -2), *role);
    }
    return m_choicesFile.isEmpty() ? given : ImportChoices::load(m_choicesFile).overriddenBy(given);
}

ClassCut InputOptions::cut(std::uint64_t seed) const
{
    ClassCut given{.seed = seed};
    for (const QString& text : m_perClass) {
        bool isNumber = false;
        const qint64 count = text.section(u'=', -1).toUInt(&isNumber);
        if (!isNumber)
            throw CLI::ValidationError("--per-class",
                                       Tr::tr("Expected a count such as 5000 or DoS=5000.").toStdString());
        if (text.contains(u'='))
            given.named.insert(text.section(u'=', 0, -2), count);
        else
            given.everyClass = count;
    }
    return given;
}

Source InputOptions::source(std::uint64_t seed) const
{
    std::vector<AttackRule> rules;
    std::ranges::transform(m_attackRules, std::back_inserter(rules), AttackRule::parse);
    return {.paths = m_files,
            .threads = m_context.threads,
            .choices = choices(),
            .dialectFolder = dialectFolder(),
            .cut = cut(seed),
            .capture = m_capture,
            .labelFiles = m_labelFiles,
            .attackRules = rules};
}

Dataset InputOptions::read(const Source& source, Terminal& terminal)
{
    Task task = terminal.newTask();
    Dataset dataset = Dataset::read(source, task);
    terminal.tellNotes(dataset.summary.notes() + dataset.summary.advice());
    return dataset;
}

void SettingsOptions::addTo(CLI::App& verb, Splitting splitting)
{
    const std::string group = Tr::tr("Settings").toStdString();
    QStringList names{"auto", "ocsvm-gmm"};
    for (const ScorerKind& kind : scorerKinds())
        names.append(QLatin1String(kind.name));

    addOption(
        verb, "--preset", m_preset,
        Tr::tr("auto, the default: chooses its own settings to meet --false-alarms. paper: exactly the "
               "settings of Wang et al. (2023). "
               "regimes: the packet fields, detectors and splits of Arunraj et al., for each capture point."))
        ->check(CLI::IsMember({"auto", "paper", "regimes"}).description(""))
        ->type_name("auto|paper|regimes")
        ->group(group);
    addOption(verb, "--detectors,--detector", m_detectors,
              Tr::tr("%1. Add @raw or @latent to choose the features, and @unlabelled to train on all rows. "
                     "Join two as in gmm-or-ae or gmm-and-ae.")
                  .arg(names.join(u", ")))
        ->delimiter(',')
        ->check(readableBy(Detector::parse))
        ->type_name("NAME,...")
        ->group(group);
    addOption(verb, "--layers", m_layers,
              Tr::tr("The encoder's widths, such as 210-140-70. Default: suggested from the inputs."))
        ->check(readableBy(LayerWidths::parse))
        ->type_name("W-W-W")
        ->group(group);
    addOption(verb, "--train-if", m_trainIf,
              Tr::tr("Train only on the rows that match, as in 'time < 2025-03-31 and src in 10.0.0.0/8'."))
        ->type_name("FILTER")
        ->group(group);
    verb.add_option(
            "--exclude-if", m_excludeIf,
            Tr::tr("Never train on the rows that match, such as those listed as suspect. May be repeated.")
                .toStdString())
        ->allow_extra_args(false)
        ->type_name("FILTER")
        ->group(group);
    if (splitting == WithSplit) {
        addOption(verb, "--test-if", m_testIf,
                  Tr::tr("Test only the rows that match. Default with --train-if: all other rows."))
            ->type_name("FILTER")
            ->group(group);
    }
    for (const Parameter* parameter : allParameters()) {
        if (splitting == WithSplit || std::ranges::count(splitParameters(), parameter) == 0) {
            addOption(verb, std::string("--") + parameter->key, m_values[parameter], helpFor(*parameter))
                ->check(readableBy([parameter](const QString& text) { parameter->parse(text); }))
                ->type_name(typeOf(*parameter))
                ->group(group);
        }
    }
    verb.get_option("--percentile")->excludes("--false-alarms");
}

Source SettingsOptions::withPresetFields(const Source& source) const
{
    return comparesRegimes() ? withRegimeFields(source) : source;
}

Settings SettingsOptions::preset() const
{
    if (comparesRegimes())
        return regimeSettings(0);
    return m_preset == u"paper" ? Settings::paper() : Settings::automatic();
}

Settings SettingsOptions::appliedTo(Settings settings) const
{
    if (!m_detectors.isEmpty())
        settings.detectors = Settings::parseDetectors(m_detectors);
    if (!m_layers.isEmpty())
        settings.layers = LayerWidths::parse(m_layers);
    if (!m_trainIf.isNull())
        settings.trainIf = Filter::parse(m_trainIf).text();
    QStringList excluded;
    for (const std::string& filter : m_excludeIf)
        excluded << Filter::parse(QString::fromStdString(filter)).text();
    if (!excluded.isEmpty())
        settings.excludeIf = excluded.join(u" or ");
    if (!m_testIf.isNull())
        settings.testIf = Filter::parse(m_testIf).text();
    for (const auto& [parameter, text] : m_values) {
        if (!text.isNull())
            settings.set(*parameter, parameter->parse(text));
    }
    return settings;
}

} // namespace flowsieve::cli
