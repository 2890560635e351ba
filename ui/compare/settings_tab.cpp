// The settings of the runs side by side. Those that differ come first, and stand out.
#include "ui/compare/comparison.h"
#include "ui/models/text_table_model.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/table_view.h"

namespace flowsieve {

namespace {

QString sweepText(const Settings& settings)
{
    QStringList axes;
    for (const SweepAxis& axis : settings.sweep)
        axes.append(axis.text());
    return axes.join(u" × ");
}

class SettingsTab : public CompareTab
{
public:
    SettingsTab()
    {
        m_table->setObjectName("settings");
        m_table->setModel(m_model);
        setBody(rowOf({{m_table}}));
    }

private:
    void showComparison() override
    {
        std::vector<TextTableModel::Row> differing;
        std::vector<TextTableModel::Row> same;
        const auto add = [&](const QString& name, const std::function<QString(const Run&)>& valueOf) {
            QStringList values;
            for (const Run& run : comparison().runs)
                values.append(valueOf(run));
            if (values.join(QString()).isEmpty())
                return;
            const bool differs = values.count(values.first()) < values.size();
            TextTableModel::Row& row =
                (differs ? differing : same)
                    .emplace_back(TextTableModel::Row{{.text = name, .bold = differs}});
            for (const QString& value : std::as_const(values))
                row.push_back({.text = value,
                               .tone = differs ? std::optional(Tone::Warning) : std::nullopt,
                               .bold = differs,
                               .toolTip = value});
        };

        add(Tr::tr("Detectors"), [](const Run& run) {
            QStringList names = run.info.settings.detectorNames();
            names.sort();
            return names.join(u", ");
        });
        add(Tr::tr("Tested by"), [](const Run& run) { return run.info.method(); });

        add(Tr::tr("Layers"), [](const Run& run) {
            return run.info.settings.usesLayers() ? run.info.settings.layers.text() : QString();
        });
        for (const Parameter* parameter : allParameters()) {
            add(parameter->translatedTitle(), [parameter](const Run& run) {
                const Settings& settings = run.info.settings;
                const bool isRedundant =
                    parameter == &parameter::falseAlarms && !settings.values.isSet(*parameter);
                return settings.uses(*parameter) && parameter != &parameter::split && !isRedundant
                           ? settings.shownText(*parameter)
                           : QString();
            });
        }
        add(Tr::tr("Excluded"), [](const Run& run) { return run.info.settings.excludeIf; });
        add(Tr::tr("Sweep"), [](const Run& run) { return sweepText(run.info.settings); });

        TextTableModel::Row header{{Tr::tr("Setting")}};
        for (const Run& run : comparison().runs)
            header.push_back({run.info.name});
        differing.insert(differing.end(), same.begin(), same.end());
        m_model->setTable(std::move(header), std::move(differing));
        m_table->fitColumns();
    }

    TableView* m_table = new TableView(Tr::tr("Settings"));
    TextTableModel* m_model = new TextTableModel(this);
};

} // namespace

CompareTab* makeSettingsTab()
{
    return new SettingsTab;
}

} // namespace flowsieve
