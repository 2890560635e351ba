#include "app/cli/options.h"
#include "app/cli/verb.h"
#include "core/base/error.h"
#include "core/workspace/soundness.h"
#include "ui/report/report.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace flowsieve::cli {

namespace {

/// The last of `names` that is `wanted`, or `usual` if nothing is wanted.
qsizetype choose(QStringList names, const QString& wanted, qsizetype usual, const QString& refusal)
{
    const qsizetype index = wanted.isEmpty() ? usual : names.lastIndexOf(wanted);
    names.removeDuplicates();
    if (index < 0)
        throw Error(refusal.arg(wanted, names.join(u", ")));
    return index;
}

class ReportVerb : public Verb
{
public:
    CLI::App* addTo(CLI::App& program) override
    {
        CLI::App* verb = program.add_subcommand(
            "report", Tr::tr("Write a report on a run of a workspace, as HTML or PDF.").toStdString());
        addOption(*verb, "WORKSPACE", m_request.workspace, Tr::tr("A workspace file."))
            ->required()
            ->type_name("");
        addOption(*verb, "-o,--output", m_request.output, Tr::tr("The file to write: a .html or a .pdf."))
            ->required()
            ->type_name("FILE")
            ->check([](const std::string& name) {
                const QString path = QString::fromStdString(name).toLower();
                const bool known =
                    isPdfName(path) || path.endsWith(u".html") || path.endsWith(u".htm") || path == u"-";
                return known ? std::string() : Tr::tr("The name must end in .html or .pdf.").toStdString();
            });
        addOption(*verb, "--run", m_run, Tr::tr("The latest run of this name. Default: the latest of all."))
            ->type_name("NAME");
        addOption(*verb, "--detector", m_detector,
                  Tr::tr("Whose flags the summary and the incidents are of. Default: the run's first."))
            ->type_name("NAME");
        return verb;
    }

    void run(Terminal& terminal) override
    {
        const RunInfo run = chosenRun();
        m_request.run = run.id;
        m_request.detector = choose(run.settings.detectorNames(), m_detector, 0,
                                    Tr::tr("The run has no detector “%1”. It has: %2."));
        if (QLocale().language() == QLocale::C) // a report is for people, who want their thousands separated
            QLocale::setDefault(QLocale(QLocale::English));
        Task task = terminal.newTask();
        writeReport(m_request, task);
        terminal.tell(Tr::tr("Wrote the report on %1 to %2.").arg(run.name, m_request.output));
    }

private:
    RunInfo chosenRun() const
    {
        requireSoundWorkspace(m_request.workspace);
        Workspace workspace(m_request.workspace);
        const std::vector<RunInfo> runs = listRuns(workspace);
        if (runs.empty()) {
            throw Error({m_request.workspace}, Tr::tr("The workspace has no run to report on. Make one with "
                                                      "“evaluate” or “score”, and --workspace."));
        }
        QStringList names;
        for (const RunInfo& run : runs)
            names.append(run.name);
        return runs[choose(names, m_run, names.size() - 1,
                           Tr::tr("The workspace has no run “%1”. It has: %2."))];
    }

    ReportRequest m_request;
    QString m_run;
    QString m_detector;
};

} // namespace

std::unique_ptr<Verb> makeReportVerb()
{
    return std::make_unique<ReportVerb>();
}

std::unique_ptr<QCoreApplication> makeApplicationWithFonts(int& argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");                         // a desktop's theme would look for a display
    QLoggingCategory::setFilterRules("default.warning=false"); // Qt would complain of the missing desktop
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace flowsieve::cli
