// The options for detectors and their settings. They come from the parameters, so a new scorer brings its
// own.
#pragma once

#include "app/cli/options.h"
#include "core/ingest/source.h"
#include "core/model/settings.h"

namespace flowsieve::cli {

class SettingsOptions
{
public:
    enum Splitting { WithSplit, WithoutSplit };
    void addTo(CLI::App& verb, Splitting splitting);

    /// Where --preset says to start from.
    Settings preset() const;
    bool comparesRegimes() const { return m_preset == u"regimes"; }

    /// `source`, with the fields that --preset asks for.
    Source withPresetFields(const Source& source) const;

    /// `settings`, changed by the options that were given. Throws for a value that is out of range.
    Settings appliedTo(Settings settings) const;

private:
    QString m_preset;
    QStringList m_detectors;
    QString m_layers;
    QString m_trainIf;
    QString m_testIf;
    std::vector<std::string> m_excludeIf;
    std::map<const Parameter*, QString> m_values;
};

} // namespace flowsieve::cli
