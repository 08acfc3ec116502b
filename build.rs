//! Makes sqlx check its queries against `.sqlx/`. Left alone, it would open whatever DATABASE_URL names.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    // `.ci/sqlx` sets this while it checks the queries against a real database.
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE_DIR");
    if std::env::var_os("SQLX_OFFLINE_DIR").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}
