# Arguments: a CSV file of texts, a dictionary, and where to write the counts. Prints the processor seconds.
suppressMessages(library(quanteda))
quanteda_options(threads = 1)
paths <- commandArgs(trailingOnly = TRUE)
texts <- read.csv(paths[1], encoding = "UTF-8")$text
entries <- dictionary(file = paths[2])
count <- function() dfm(tokens_lookup(tokens(texts), entries))
seconds <- replicate(3, sum(system.time(counts <<- count())[1:2]))
write.csv(as.matrix(counts), paths[3], row.names = FALSE)
cat(median(seconds))
