#include "app/cli/input_options.h"
#include "app/cli/verb.h"

namespace flowsieve::cli {

namespace {

QString summaryText(const ImportSummary& summary)
{
    const bool labelled = !summary.classes.empty();
    QStringList sections{textTable({
        {Tr::tr("Format"), summary.format},
        {Tr::tr("Files"), QString::number(summary.files.size())},
        {Tr::tr("Rows"), QString::number(summary.rows)},
        {Tr::tr("Skipped rows"), QString::number(summary.skippedRows())},
        {Tr::tr("Attack rows"),
         labelled ? QString::number(summary.count(Label::Attack)) : Tr::tr("no labels")},
    })};
    if (summary.capture)
        sections.front() += u'\n' + Tr::tr("Made from %1 packets.").arg(summary.capture->packets());
    if (labelled) {
        const QStringList labels{Tr::tr("benign"), Tr::tr("attack"), Tr::tr("unlabelled")};
        QList<QStringList> classes{{Tr::tr("Class"), Tr::tr("Rows"), Tr::tr("Counts as")}};
        for (const ClassCount& count : summary.classes)
            classes.append({count.name, QString::number(count.rows), labels[static_cast<int>(count.label)]});
        sections.append(textTable(classes));
    }
    QList<QStringList> columns{{Tr::tr("Column"), Tr::tr("Role")}};
    for (const Field& field : summary.fields)
        columns.append({field.name, roleNames(field.role)});
    return (sections << textTable(columns)).join(u"\n\n");
}

class InspectVerb : public Verb
{
public:
    CLI::App* addTo(CLI::App& program) override
    {
        CLI::App* verb =
            program.add_subcommand("inspect", Tr::tr("Show what was read, and how.").toStdString());
        m_input.addTo(*verb);
        return verb;
    }

    void run(Terminal& terminal) override
    {
        Task task = terminal.newTask();
        const ImportSummary summary = inspect(m_input.source(), m_input.context(), task);
        terminal.tellNotes(summary.notes() + summary.advice());
        m_input.wantsJson() ? terminal.print(summary.toJson()) : terminal.print(summaryText(summary));
    }

private:
    InputOptions m_input;
};

} // namespace

std::unique_ptr<Verb> makeInspectVerb()
{
    return std::make_unique<InspectVerb>();
}

} // namespace flowsieve::cli
