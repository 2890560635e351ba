#include "app/cli/options.h"
#include "app/cli/verb.h"
#include "core/simulate/cabin.h"
#include "core/simulate/office.h"
#include "core/simulate/recording.h"

#include <QFileInfo>

namespace flowsieve::cli {

namespace {

class SampleVerb : public Verb
{
public:
    CLI::App* addTo(CLI::App& program) override
    {
        CLI::App* verb = program.add_subcommand(
            "sample", Tr::tr("Write simulated, labelled traffic to try things on.").toStdString());
        addOption(*verb, "NETWORK", m_network, Tr::tr("What to simulate: an office, or an aircraft cabin."))
            ->required()
            ->check(CLI::IsMember({"office", "cabin"}))
            ->type_name("");
        addOption(
            *verb, "-o,--output", m_output,
            Tr::tr("office: flows as CSV, or packets if the name ends in .pcap or .pcapng. cabin: a pcapng "
                   "file, or a folder for seven pcap files. - is standard output."))
            ->required()
            ->type_name("FILE");
        m_flows = verb->add_option("--flows", m_office.flows, Tr::tr("office: how many flows.").toStdString())
                      ->check(CLI::Range(1, 1'000'000'000).description(""))
                      ->type_name("N")
                      ->capture_default_str();
        verb->add_option(
                "--days", m_office.days,
                Tr::tr("office: spread the flows over so many days, with few attacks.").toStdString())
            ->check(CLI::Range(1, 365).description(""))
            ->type_name("N");
        m_minutes =
            verb->add_option("--minutes", m_cabin.minutes, Tr::tr("cabin: for how long.").toStdString())
                ->check(CLI::Range(1, 100'000).description(""))
                ->type_name("N")
                ->capture_default_str();
        verb->add_option("--seed", m_office.seed, Tr::tr("Another seed gives another day.").toStdString())
            ->type_name("N");
        addFlag(*verb, "--no-attacks", m_withoutAttacks, Tr::tr("Benign traffic only."));
        return verb;
    }

    void run(Terminal& terminal) override
    {
        m_cabin.seed = m_office.seed;
        m_cabin.attacks = m_office.attacks = !m_withoutAttacks;
        if (endsInOneOf({"gz", "xz", "zst", "bz2", "zip"}))
            refuse("--output", Tr::tr("Samples are not compressed. Choose a name that does not say so."));
        Task task = terminal.newTask();
        m_network == u"cabin" ? writeCabin(terminal, task) : writeOffice(terminal, task);
    }

private:
    [[noreturn]] static void refuse(const char* option, const QString& reason)
    {
        throw CLI::ValidationError(option, reason.toStdString());
    }

    bool endsInOneOf(const QStringList& suffixes) const
    {
        return suffixes.contains(QFileInfo(m_output).suffix(), Qt::CaseInsensitive);
    }

    static void tellOfCapture(Terminal& terminal, const QString& path)
    {
        if (const QString labels = simulate::labelFileOf(path); !labels.isEmpty())
            terminal.tell(Tr::tr("Wrote simulated packets to %1, and their labels to %2.").arg(path, labels));
    }

    void writeOffice(Terminal& terminal, Task& task) const
    {
        if (*m_minutes)
            refuse("--minutes", Tr::tr("The office's length is set with --flows."));
        if (endsInOneOf({"pcap", "pcapng", "cap"})) {
            captureOffice(m_office, m_output, task);
            tellOfCapture(terminal, m_output);
            return;
        }
        OutputFile file(m_output);
        simulateOffice(m_office, file, task);
        file.commit();
        terminal.tell(Tr::tr("Wrote %1 simulated flows.").arg(m_office.flows));
    }

    void writeCabin(Terminal& terminal, Task& task) const
    {
        if (*m_flows || m_office.days > 0)
            refuse(*m_flows ? "--flows" : "--days", Tr::tr("The cabin's length is set with --minutes."));
        if (endsInOneOf({"csv"}))
            refuse("--output", Tr::tr("The cabin is a capture. Write cabin.pcapng, and make CSV of it with "
                                      "\"convert --packets\"."));
        for (const QString& path : simulateCabin(m_cabin, m_output, task))
            tellOfCapture(terminal, path);
    }

    QString m_network;
    QString m_output;
    OfficeOptions m_office;
    CabinOptions m_cabin;
    bool m_withoutAttacks = false;
    const CLI::Option* m_flows = nullptr;
    const CLI::Option* m_minutes = nullptr;
};

} // namespace

std::unique_ptr<Verb> makeSampleVerb()
{
    return std::make_unique<SampleVerb>();
}

} // namespace flowsieve::cli
