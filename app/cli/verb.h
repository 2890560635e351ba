// A verb of the command line: it declares its options, and then calls one operation.
#pragma once

#include "app/cli/terminal.h"

#include <QCoreApplication>

#include <CLI/App.hpp>

#include <memory>

namespace flowsieve::cli {

class Verb
{
public:
    virtual ~Verb() = default;

    /// Adds the verb's subcommand, whose options are stored in this object.
    virtual CLI::App* addTo(CLI::App& program) = 0;

    virtual void run(Terminal& terminal) = 0;
};

std::unique_ptr<Verb> makeInspectVerb();
std::unique_ptr<Verb> makeEvaluateVerb();
std::unique_ptr<Verb> makeTrainVerb();
std::unique_ptr<Verb> makeScoreVerb();
std::unique_ptr<Verb> makeConvertVerb();
std::unique_ptr<Verb> makeReportVerb();
std::unique_ptr<Verb> makeSampleVerb();

/// What the report verb needs, and no other verb waits for. It uses no display.
std::unique_ptr<QCoreApplication> makeApplicationWithFonts(int& argc, char** argv);

} // namespace flowsieve::cli
