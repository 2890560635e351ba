// The options that name the input files, how to read them, and where the work goes.
#pragma once

#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "core/operations/dataset.h"

namespace flowsieve::cli {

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

} // namespace flowsieve::cli
