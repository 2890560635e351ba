#include "app/cli/options.h"
#include "app/cli/verb.h"
#include "core/simulate/office.h"

namespace flowsieve::cli {

namespace {

class SampleVerb : public Verb
{
public:
    CLI::App* addTo(CLI::App& program) override
    {
        CLI::App* verb = program.add_subcommand(
            "sample", Tr::tr("Write simulated, labelled traffic to try things on.").toStdString());
        addOption(*verb, "NETWORK", m_network, Tr::tr("What to simulate."))
            ->required()
            ->check(CLI::IsMember({"office"}))
            ->type_name("");
        addOption(*verb, "-o,--output", m_output, Tr::tr("The CSV file to write; - is standard output."))
            ->required()
            ->type_name("FILE");
        verb->add_option("--flows", m_options.flows, Tr::tr("How many flows.").toStdString())
            ->check(CLI::Range(1, 1'000'000'000).description(""))
            ->type_name("N")
            ->capture_default_str();
        verb->add_option("--seed", m_options.seed, Tr::tr("Another seed gives another day.").toStdString())
            ->type_name("N");
        addFlag(*verb, "--no-attacks", m_withoutAttacks, Tr::tr("Benign traffic only."));
        return verb;
    }

    void run(Terminal& terminal) override
    {
        m_options.attacks = !m_withoutAttacks;
        OutputFile file(m_output);
        Task task = terminal.newTask();
        simulateOffice(m_options, file, task);
        file.commit();
        terminal.tell(Tr::tr("Wrote %1 simulated flows.").arg(m_options.flows));
    }

private:
    QString m_network;
    QString m_output;
    OfficeOptions m_options;
    bool m_withoutAttacks = false;
};

} // namespace

std::unique_ptr<Verb> makeSampleVerb()
{
    return std::make_unique<SampleVerb>();
}

} // namespace flowsieve::cli
