#include "app/cli/settings_options.h"

#include "core/detect/registry.h"
#include "core/filter/filter.h"
#include "core/operations/regimes.h"

#include <algorithm>

namespace flowsieve::cli {

namespace {

QString helpFor(const Parameter& parameter)
{
    if (Settings::automatic().leavesOpen(parameter)) {
        return Tr::tr("%1 Default: chosen by auto; %2 for other detectors.")
            .arg(parameter.translatedHelp(), parameter.text(parameter.initial));
    }
    if (&parameter == &parameter::percentile)
        return Tr::tr("%1 Another way to give --false-alarms; 90 in the paper.")
            .arg(parameter.translatedHelp());
    return Tr::tr("%1 Default: %2.").arg(parameter.translatedHelp(), parameter.text(parameter.initial));
}

std::string typeOf(const Parameter& parameter)
{
    if (parameter.kind == Parameter::Choice)
        return CLI::detail::join(parameter.choices, "|");
    return parameter.kind == Parameter::Whole ? "N" : "X";
}

} // namespace

void SettingsOptions::addTo(CLI::App& verb, Splitting splitting)
{
    const std::string group = Tr::tr("Settings").toStdString();
    QStringList names{"auto", "ocsvm-gmm"};
    for (const ScorerKind& kind : scorerKinds())
        names.append(QLatin1String(kind.name));

    addOption(
        verb, "--preset", m_preset,
        Tr::tr("auto, the default: chooses its own settings to meet --false-alarms. paper: exactly the "
               "settings of Wang et al. (2023). "
               "regimes: the packet fields, detectors and splits of Arunraj et al., for each capture point."))
        ->check(CLI::IsMember({"auto", "paper", "regimes"}).description(""))
        ->type_name("auto|paper|regimes")
        ->group(group);
    addOption(verb, "--detectors,--detector", m_detectors,
              Tr::tr("%1. Add @raw or @latent to choose the features, and @unlabelled to train on all rows. "
                     "Join two as in gmm-or-ae or gmm-and-ae.")
                  .arg(names.join(u", ")))
        ->delimiter(',')
        ->check(readableBy(Detector::parse))
        ->type_name("NAME,...")
        ->group(group);
    addOption(verb, "--layers", m_layers,
              Tr::tr("The encoder's widths, such as 210-140-70. Default: suggested from the inputs."))
        ->check(readableBy(LayerWidths::parse))
        ->type_name("W-W-W")
        ->group(group);
    addOption(verb, "--train-if", m_trainIf,
              Tr::tr("Train only on the rows that match, as in 'time < 2025-03-31 and src in 10.0.0.0/8'."))
        ->type_name("FILTER")
        ->group(group);
    verb.add_option(
            "--exclude-if", m_excludeIf,
            Tr::tr("Never train on the rows that match, such as those listed as suspect. May be repeated.")
                .toStdString())
        ->allow_extra_args(false)
        ->type_name("FILTER")
        ->group(group);
    if (splitting == WithSplit) {
        addOption(verb, "--test-if", m_testIf,
                  Tr::tr("Test only the rows that match. Default with --train-if: all other rows."))
            ->type_name("FILTER")
            ->group(group);
    }
    for (const Parameter* parameter : allParameters()) {
        if (splitting == WithSplit || std::ranges::count(splitParameters(), parameter) == 0) {
            addOption(verb, std::string("--") + parameter->key, m_values[parameter], helpFor(*parameter))
                ->check(readableBy([parameter](const QString& text) { parameter->parse(text); }))
                ->type_name(typeOf(*parameter))
                ->group(group);
        }
    }
    verb.get_option("--percentile")->excludes("--false-alarms");
}

Source SettingsOptions::withPresetFields(const Source& source) const
{
    return comparesRegimes() ? withRegimeFields(source) : source;
}

Settings SettingsOptions::preset() const
{
    if (comparesRegimes())
        return regimeSettings(0);
    return m_preset == u"paper" ? Settings::paper() : Settings::automatic();
}

Settings SettingsOptions::appliedTo(Settings settings) const
{
    if (!m_detectors.isEmpty())
        settings.detectors = Settings::parseDetectors(m_detectors);
    if (!m_layers.isEmpty())
        settings.layers = LayerWidths::parse(m_layers);
    if (!m_trainIf.isNull())
        settings.trainIf = Filter::parse(m_trainIf).text();
    QStringList excluded;
    for (const std::string& filter : m_excludeIf)
        excluded << Filter::parse(QString::fromStdString(filter)).text();
    if (!excluded.isEmpty())
        settings.excludeIf = excluded.join(u" or ");
    if (!m_testIf.isNull())
        settings.testIf = Filter::parse(m_testIf).text();
    for (const auto& [parameter, text] : m_values) {
        if (!text.isNull())
            settings.set(*parameter, parameter->parse(text));
    }
    return settings;
}

} // namespace flowsieve::cli
