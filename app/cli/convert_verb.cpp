#include "app/cli/input_options.h"
#include "app/cli/verb.h"
#include "core/operations/convert.h"

namespace flowsieve::cli {

namespace {

class ConvertVerb : public Verb
{
public:
    CLI::App* addTo(CLI::App& program) override
    {
        CLI::App* verb = program.add_subcommand(
            "convert", Tr::tr("Write the flows or the packet records of captures as CSV.").toStdString());
        m_input.addTo(*verb);
        addRowOutput(*verb, m_output);
        return verb;
    }

    void run(Terminal& terminal) override
    {
        Task task = terminal.newTask();
        const ImportSummary summary = convertToCsv(m_input.source(), m_output, m_input.context(), task);
        terminal.tellNotes(summary.notes());
        if (m_output == u"-")
            return;
        if (m_input.wantsJson())
            terminal.print(summary.toJson());
        else
            terminal.print(Tr::tr("Wrote %1 rows to %2.").arg(QString::number(summary.rows), m_output));
    }

private:
    InputOptions m_input;
    QString m_output = "-";
};

} // namespace

std::unique_ptr<Verb> makeConvertVerb()
{
    return std::make_unique<ConvertVerb>();
}

} // namespace flowsieve::cli
