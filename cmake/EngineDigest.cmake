# Run as a script with SOURCES (a file that lists them) and OUTPUT. Results that another engine cached are never used.

file(STRINGS "${SOURCES}" sources ENCODING UTF-8)
foreach(source IN LISTS sources)
    file(SHA256 "${source}" digest)
    string(APPEND digests "${digest}")
endforeach()
string(SHA256 digest "${digests}")
file(WRITE "${OUTPUT}" "#include \"core/base/digest.h\"\n"
                       "std::string_view quantscope::engineDigest() { return \"${digest}\"; }\n")
