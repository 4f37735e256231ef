mod files;
mod searches;
