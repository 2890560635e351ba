#include "app/cli/input_options.h"

#include "core/base/number_text.h"
#include "core/workspace/soundness.h"

#include <algorithm>

namespace flowsieve::cli {

namespace {

template <typename Enum, std::size_t Count>
QString listOf(const EnumNames<Enum, Count>& names)
{
    return QString::fromStdString(CLI::detail::join(names.names, ", "));
}

} // namespace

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

} // namespace flowsieve::cli
