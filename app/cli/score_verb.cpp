#include "app/cli/evaluation_report.h"
#include "app/cli/input_options.h"
#include "app/cli/verb.h"
#include "core/operations/score.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace flowsieve::cli {

namespace {

QString flaggedText(const Confusion& confusion)
{
    if (confusion.total() == 0)
        return Tr::tr("There were no rows to score.");
    const double share = static_cast<double>(confusion.flagged()) / static_cast<double>(confusion.total());
    QString text = Tr::tr("Flagged %1 of %2 rows (%3%).")
                       .arg(QString::number(confusion.flagged()), QString::number(confusion.total()),
                            percentText(share));
    if (const std::optional<double> recall = confusion.flaggedShare(Label::Attack))
        text += u' ' + Tr::tr("Recall %1%.").arg(percentText(recall));
    if (const std::optional<double> falseAlarms = confusion.flaggedShare(Label::Benign))
        text += u' ' + Tr::tr("False alarms %1%.").arg(percentText(falseAlarms));
    return text;
}

class ScoreVerb : public Verb
{
public:
    CLI::App* addTo(CLI::App& program) override
    {
        CLI::App* verb = program.add_subcommand(
            "score", Tr::tr("Score traffic with a model, and write the flagged rows.").toStdString());
        addOption(*verb, "MODEL", m_model, Tr::tr("A model file."))->required()->type_name("");
        m_input.addTo(*verb);
        addRowOutput(*verb, m_output);
        addFlag(*verb, "--all", m_allRows, Tr::tr("Write every row, not only the flagged ones."));
        addFlag(*verb, "--reasons", m_withReasons,
                Tr::tr("Say why each flagged row was flagged. This takes several times as long."));
        addOption(*verb, "--format", m_format,
                  Tr::tr("csv, or jsonl with Elastic Common Schema names, whatever the output's name."))
            ->type_name("csv|jsonl")
            ->check(oneOf(exportFormatNames).description(""));
        addOption(*verb, "--name", m_runName,
                  Tr::tr("The run's name in the workspace. Default: the model's."))
            ->type_name("TEXT");
        return verb;
    }

    void run(Terminal& terminal) override
    {
        const Stopwatch stopwatch;
        Task task = terminal.newTask();
        const ScoreRequest request{m_model,
                                   m_input.source(),
                                   m_output,
                                   m_allRows ? Selection::All : Selection::Flagged,
                                   exportFormatNames.parse(m_format),
                                   m_withReasons,
                                   m_runName};
        const ScoreSummary summary = scoreToFile(request, m_input.context(), task);
        terminal.tellNotes(summary.input.notes() + summary.cautions + summary.driftNotes);

        QString text = flaggedText(summary.confusion);
        if (summary.promise)
            text += u' ' + Tr::tr("The budget is %1%.").arg(percentText(summary.promise->budget));
        if (summary.hiddenAlerts > 0)
            text += u' ' + Tr::tr("Left out by allow rules: %1.").arg(summary.hiddenAlerts);
        if (m_input.wantsJson()) {
            QJsonObject json = confusionJson(summary.confusion);
            json["skipped_rows"] = summary.input.skippedRows();
            json["allowed"] = summary.hiddenAlerts;
            json["notes"] = QJsonArray::fromStringList(summary.input.notes() + summary.cautions);
            json["drift"] = QJsonArray::fromStringList(summary.driftNotes);
            if (summary.promise)
                json["promised_fpr"] = summary.promise->budget;
            json["seconds"] = Timings{{{"total", stopwatch.seconds()}}}.toJson();
            text = QString::fromUtf8(QJsonDocument(json).toJson()).trimmed();
        }
        m_output == u"-" ? terminal.tell(text) : terminal.print(text);
    }

private:
    QString m_model;
    InputOptions m_input;
    QString m_output = "-";
    QString m_format;
    QString m_runName;
    bool m_allRows = false;
    bool m_withReasons = false;
};

} // namespace

std::unique_ptr<Verb> makeScoreVerb()
{
    return std::make_unique<ScoreVerb>();
}

} // namespace flowsieve::cli
