#include "app/cli/evaluation_report.h"
#include "app/cli/input_options.h"
#include "app/cli/regimes_report.h"
#include "app/cli/settings_options.h"
#include "app/cli/verb.h"
#include "core/base/error.h"
#include "core/evaluate/studies.h"
#include "core/features/column_profile.h"
#include "core/features/row_hashes.h"
#include "core/operations/evaluate.h"
#include "core/operations/explain.h"
#include "core/operations/export.h"

#include <QTemporaryDir>

namespace flowsieve::cli {

namespace {

class EvaluateVerb : public Verb
{
public:
    CLI::App* addTo(CLI::App& program) override
    {
        std::vector<std::string> studyNames;
        for (const Study& study : studies())
            studyNames.emplace_back(study.name);

        CLI::App* verb = program.add_subcommand(
            "evaluate", Tr::tr("Cross-validate detectors, or test them on a second file.").toStdString());
        m_input.addTo(*verb);
        m_input.addCutTo(*verb);
        addOption(*verb, "--test", m_testFiles,
                  Tr::tr("Train on all of FILE, and test on this file. May be given several times."))
            ->type_name("FILE");
        addOption(*verb, "--study", m_study,
                  Tr::tr("Take the detectors and the sweep from a study of the papers."))
            ->check(CLI::IsMember(studyNames))
            ->type_name("");
        addOption(*verb, "--sweep", m_sweep,
                  Tr::tr("Also try these values, as in nu=0.01,0.1. Give it twice for a grid."))
            ->check(readableBy(SweepAxis::parse))
            ->type_name("KEY=V,...");
        addOption(*verb, "--by", m_groupsName,
                  Tr::tr("Break the result down by \"file\", or by a category column."))
            ->type_name("COLUMN");
        addOption(*verb, "--name", m_runName, Tr::tr("The run's name in the workspace."));
        CLI::Option* output =
            addOption(*verb, "-o,--output", m_output,
                      Tr::tr("Write the rows that the first detector flags to this CSV file."))
                ->type_name("FILE");
        addFlag(*verb, "--all", m_allRows, Tr::tr("Write every tested row, not only the flagged ones."))
            ->needs(output);
        addFlag(*verb, "--reasons", m_withReasons, Tr::tr("Say why each flagged row was flagged."))
            ->needs(output);
        m_settings.addTo(*verb, SettingsOptions::WithSplit);
        for (const char* moot : {"--split", "--ratio"})
            verb->get_option("--test")->excludes(verb->get_option(moot));
        return verb;
    }

    void run(Terminal& terminal) override
    {
        Source source = m_input.source(settingsFrom({}).values.whole(parameter::seed));
        if (m_settings.comparesRegimes()) {
            runRegimes(m_settings.withPresetFields(source), terminal);
            return;
        }
        std::optional<FlowExport> output;
        if (!m_output.isEmpty()) {
            output.emplace(m_output,
                           inputsOf(source) + inputsOf({m_testFiles})
                               + QStringList(m_input.context().workspace),
                           m_allRows ? Selection::All : Selection::Flagged, source.threads);
        }

        EvaluateRequest request{.training = InputOptions::read(source, terminal), .runName = m_runName};
        request.settings = settingsFrom(studyOn(*request.training.table));
        if (!m_testFiles.isEmpty()) {
            source.paths = m_testFiles;
            source.cut = {};
            source.labelFiles.clear();
            source.knownFields = featureFields(*request.training.table);
            request.test = InputOptions::read(source, terminal);
        }
        const Table& tested = *request.tested().table;
        const TextCells* groups = groupsIn(tested);

        Task task = terminal.newTask();
        Context context = m_input.context();
        std::optional<QTemporaryDir> scratch; // Reasons come from each fold's model, which a workspace keeps.
        if (m_withReasons && context.workspace.isEmpty())
            context.workspace = scratch.emplace().filePath("run.flowsieve");
        const Run run = runEvaluation(request, context, task);
        const Evaluation& evaluation = *run.evaluation;
        if (output)
            writeRows(*output, run, tested, context, task);
        terminal.tellNotes(evaluation.notes);
        if (tested.isLabelled())
            terminal.tellNotes(giveawayNotes(tested.fields(), profileColumns(tested, task)));
        if (m_output == u"-")
            return;
        const EvaluationReport report{
            evaluation, request.test ? Tr::tr("a second data set") : describeSplit(request.settings),
            m_groupsName, groups ? groups->select(evaluation.tested.rows) : TextCells()};
        m_input.wantsJson() ? terminal.print(reportJson(report)) : terminal.print(reportText(report));
    }

private:
    void writeRows(FlowExport& output, const Run& run, const Table& tested, const Context& context,
                   const Task& task) const
    {
        const Rows& rows = run.evaluation->tested.rows;
        const DetectorResult& first = run.evaluation->detectors.front();
        FlowBatch batch{tested, rows, &first.scores, 0, first.detector.name(), first.promise};
        if (m_withReasons) {
            Workspace workspace(context.workspace);
            RunExplainer explainer(workspace, run.info.flagging(0));
            addReasons(batch, explainer.explain(workspace, tested.select(rows), rows, context.threads, task));
        }
        output.write(batch);
        output.commit();
    }

    void runRegimes(const Source& source, Terminal& terminal)
    {
        if (!m_testFiles.isEmpty() || !m_sweep.isEmpty() || !m_study.isEmpty() || !m_output.isEmpty()) {
            throw CLI::ValidationError(
                "--preset",
                Tr::tr("regimes goes without --test, --study, --sweep and --output.").toStdString());
        }
        const Dataset dataset = InputOptions::read(source, terminal);
        const TextCells* groups = groupsIn(*dataset.table);
        Task task = terminal.newTask();
        const std::vector<CapturePointResult> points = compareRegimes(
            dataset, groups ? *groups : dataset.table->find(u"capture_point")->text,
            std::bind_front(&SettingsOptions::appliedTo, &m_settings), m_input.context(), task);
        for (const CapturePointResult& point : points)
            terminal.tellNotes(point.notes);
        m_input.wantsJson() ? terminal.print(regimesJson(points)) : terminal.print(regimesText(points));
    }

    Settings studyOn(const Table& table) const
    {
        for (const Study& study : studies()) {
            if (m_study == QLatin1String(study.name))
                return study.appliedTo(m_settings.preset(), {table.rowCount(), inputCount(table)});
        }
        return m_settings.preset();
    }

    Settings settingsFrom(const Settings& base) const
    {
        Settings settings = m_settings.appliedTo(base);
        if (!m_sweep.isEmpty())
            settings.sweep.clear();
        for (const QString& axis : m_sweep)
            settings.sweep.push_back(SweepAxis::parse(axis));
        return settings;
    }

    const TextCells* groupsIn(const Table& table) const
    {
        if (m_groupsName.isEmpty())
            return nullptr;
        if (m_groupsName == u"file")
            return &table.files;
        if (m_groupsName == u"class")
            return &table.classes;
        QStringList names{"file", "class"};
        for (const Column& column : table.columns) {
            if (column.field.storage() == Storage::Text) {
                if (sameName(column.field.name, m_groupsName))
                    return &column.text;
                names.append(column.field.name);
            }
        }
        throw Error(Tr::tr("The result cannot be broken down by \"%1\". It can by %2.")
                        .arg(m_groupsName, names.join(u", ")));
    }

    InputOptions m_input;
    SettingsOptions m_settings;
    QStringList m_testFiles;
    QString m_study;
    QStringList m_sweep;
    QString m_groupsName;
    QString m_runName;
    QString m_output;
    bool m_allRows = false;
    bool m_withReasons = false;
};

} // namespace

std::unique_ptr<Verb> makeEvaluateVerb()
{
    return std::make_unique<EvaluateVerb>();
}

} // namespace flowsieve::cli
