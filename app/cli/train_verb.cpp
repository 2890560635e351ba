#include "app/cli/evaluation_report.h"
#include "app/cli/input_options.h"
#include "app/cli/settings_options.h"
#include "app/cli/verb.h"
#include "core/model/disclosure.h"
#include "core/operations/train.h"

#include <QJsonArray>

namespace flowsieve::cli {

namespace {

class TrainVerb : public Verb
{
public:
    CLI::App* addTo(CLI::App& program) override
    {
        CLI::App* verb = program.add_subcommand(
            "train", Tr::tr("Train one detector on all of the data, and save it as a model.").toStdString());
        m_input.addTo(*verb);
        m_input.addCutTo(*verb);
        addOption(*verb, "-o,--output", m_output, Tr::tr("The model file to write."))
            ->required()
            ->type_name("MODEL");
        m_settings.addTo(*verb, SettingsOptions::WithoutSplit);
        return verb;
    }

    void run(Terminal& terminal) override
    {
        Settings defaults = m_settings.preset();
        defaults.detectors.resize(1);
        const Settings settings = m_settings.appliedTo(defaults);
        if (settings.detectors.size() > 1)
            throw CLI::ValidationError(
                "--detectors",
                Tr::tr("A model holds one detector. To join two, name a pair such as gmm-or-ae.")
                    .toStdString());

        TrainRequest request{InputOptions::read(m_settings.withPresetFields(
                                                    m_input.source(settings.values.whole(parameter::seed))),
                                                terminal),
                             settings, 0, m_output};
        const Stopwatch stopwatch;
        Task task = terminal.newTask();
        const Model model = trainModel(request, m_input.context(), task);
        terminal.tellNotes(model.provenance.notes + QStringList(disclosureOf(model)));
        if (m_output == u"-")
            return;

        const QString detector = model.detector().name();
        const Regime regime = model.detector().regime(model.provenance.labelled);
        if (m_input.wantsJson()) {
            const Timings timings{{{"read", request.training.readSeconds}, {"fit", stopwatch.seconds()}}};
            terminal.print(QJsonObject{{"model", m_output},
                                       {"detector", detector},
                                       {"regime", regimeNames(regime)},
                                       {"training_rows", model.provenance.trainingRows},
                                       {"settings", model.settings.toJson()},
                                       {"chosen", model.provenance.chosen.lists},
                                       {"suspects", toJson(model.suspects)},
                                       {"notes", QJsonArray::fromStringList(model.provenance.notes)},
                                       {"seconds", timings.toJson()}});
        } else {
            terminal.print(Tr::tr("Trained %1 (%2) on %3 rows, and saved it as %4.")
                               .arg(detector, regimeTitle(regime),
                                    QString::number(model.provenance.trainingRows), m_output));
            if (!model.provenance.chosen.lists.isEmpty())
                terminal.print(Tr::tr("It worked with: %1.").arg(model.provenance.chosen.text()));
            if (!model.suspects.empty())
                terminal.print(suspectsText(model.suspects));
        }
    }

private:
    InputOptions m_input;
    SettingsOptions m_settings;
    QString m_output;
};

} // namespace

std::unique_ptr<Verb> makeTrainVerb()
{
    return std::make_unique<TrainVerb>();
}

} // namespace flowsieve::cli
