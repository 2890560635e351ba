// The groups of options that several verbs share.
#pragma once

#include "app/cli/terminal.h"
#include "core/operations/dataset.h"

#include <CLI/App.hpp>

namespace flowsieve::cli {

CLI::Option* addOption(CLI::App& verb, const std::string& name, QString& value, const QString& help);

/// Takes every word that follows if it is positional, and otherwise one word each time that it is given.
CLI::Option* addOption(CLI::App& verb, const std::string& name, QStringList& values, const QString& help);

CLI::Option* addFlag(CLI::App& verb, const std::string& name, bool& value, const QString& help);

/// Makes wrong usage of a value for which `parse` throws Error.
CLI::Validator readableBy(std::function<void(const QString&)> parse);

/// The input files, how to read them, and where the work goes.
class InputOptions
{
public:
    void addTo(CLI::App& verb);

    /// For the verbs that hold all rows in memory.
    void addCutTo(CLI::App& verb);

    Source source(std::uint64_t seed = 0) const;
    const Context& context() const { return m_context; }
    bool wantsJson() const { return m_json; }

    /// Reads a source whole, and tells of whatever was skipped.
    static Dataset read(const Source& source, Terminal& terminal);

private:
    void addCaptureOptionsTo(CLI::App& verb);
    ImportChoices choices() const;
    ClassCut cut(std::uint64_t seed) const;

    QStringList m_files;
    QString m_choicesFile;
    QStringList m_roles;
    QString m_dateOrder;
    QString m_decimalMark;
    ImportChoices m_choices; ///< Those that options give as they are.
    QStringList m_perClass;
    CaptureOptions m_capture;
    QStringList m_labelFiles;
    QStringList m_attackRules;
    Context m_context;
    bool m_json = false;
};

/// The detectors and their settings. Options come from the parameters, so a new scorer brings its own.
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
